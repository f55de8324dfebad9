"""Which names, roles and speaker notes mean the chair or a crowd. The words are in `chairs.toml`."""

import re
import tomllib
from enum import StrEnum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from mavenrank_loaders.ids import folded

CHAIR, NOT_THE_CHAIR, NOBODY = "(chair)", "(not the chair)", "(nobody)"
"""In a table of aliases these stand in place of a speaker, to add to the words or to overrule them."""

_COUNTER = re.compile(r"^\s*(?:Anf\. ?\d+|\d+\.)\s+")
_ASIDE = re.compile(r"[(\[,]| [-–—] ")
_PARTICLES = frozenset(["von", "van", "der", "den", "de", "zu", "af", "h.", "c.", "h.c."])
_LONGEST_NAME = 6
_MR = re.compile(r"(?:mrs?|ms) (\w+)")


class Voice(StrEnum):
    CHAIR = "chair"
    CROWD = "crowd"
    """Several people at once, or a placeholder: "Some hon. members", "Audience", "Unknown"."""


@lru_cache(maxsize=50_000)
def voice_of(name: str | None = None, *, role: str | None = None, note: str | None = None) -> Voice | None:
    """What a printed name, a stated role or the note before a turn says that its speaker is.

    >>> [voice_of(name) for name in ("Vizepräsidentin Cy Wren", "President Obama", "Some hon. members")]
    [<Voice.CHAIR: 'chair'>, None, <Voice.CROWD: 'crowd'>]
    """
    labels = [_COUNTER.sub("", each) for each in (name, note) if each]
    if (role and _is_chair_role(role)) or any(map(_is_chair_label, labels)):
        return Voice.CHAIR
    heads = [_ASIDE.split(label.strip("([ "))[0] for label in labels[:1]]
    is_crowd = any(is_placeholder(head) or _pattern("crowd").fullmatch(plain_words(head)) for head in heads)
    # In "All, Ann" the first word is a surname.
    return Voice.CROWD if is_crowd and "," not in labels[0] else None


@lru_cache(maxsize=50_000)
def is_placeholder(text: str) -> bool:
    """Whether a cell only says that the name or id is not known: "Unknown", "N/A", "?"."""
    return not text.strip("-–—?_. ") or bool(_pattern("unknown").fullmatch(plain_words(text)))


@lru_cache(maxsize=50_000)
def is_numbered(name: str) -> bool:
    """Whether a name is like "Speaker 1", which transcription programs count afresh in each recording."""
    return bool(_pattern("numbered").fullmatch(plain_words(name)))


@lru_cache(maxsize=50_000)
def may_be_head_of_state(name: str) -> bool:
    """Whether a title such as "The President" may mean a head of state as well as a senate's chair."""
    return "é" not in name.lower() and bool(_pattern("not_as_role").fullmatch(plain_words(name)))


@lru_cache(maxsize=50_000)
def name_after(kind: Literal["with_name", "of_a_state", "of_any_body"], label: str) -> list[str]:
    """The words of the name, where a label is a title of that kind and a name.

    >>> name_after("of_any_body", "Vice Chair Cy Wren"), name_after("of_a_state", "Präsident des Senats")
    (['Cy', 'Wren'], [])
    """
    if not _pattern(kind).match(plain_words(label)) or is_numbered(label):
        return []
    words = label.split()
    for at in range(max(1, len(words) - _LONGEST_NAME), len(words)):
        title, name = plain_words(" ".join(words[:at])), words[at:]
        if _pattern(kind).fullmatch(title):
            is_name = all(not word[0].islower() or word in _PARTICLES for word in name)
            return name if is_name and not _pattern("elsewhere").fullmatch(plain_words(name[0])) else []
    return []


def plain_words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text)))


def _is_chair_label(label: str) -> bool:
    """Whether a label has the chair's title: alone, before a name, in brackets or after a comma."""
    head, *asides = _ASIDE.split(label.strip("([ "))
    # "Speaker, Ray" is a surname and a first name.
    is_title = _pattern("chair").fullmatch(plain_words(head)) and not re.match(r"\w+, \w", label)
    # "Mr. Talman" is an English way to name a member, where "Mr. Speaker" is not.
    if (polite := _MR.fullmatch(plain_words(head))) and polite[1] not in _english_words():
        is_title = False
    # In "Bo Rook, Chairman, Acme" he heads what follows.
    titles = (
        each
        for each in asides
        if f"{each}," not in label or not _pattern("of_any_body").fullmatch(plain_words(each))
    )
    return bool(is_title or name_after("with_name", head)) or any(map(_is_chair_role, titles))


def _is_chair_role(role: str) -> bool:
    words = plain_words(role)
    # The accent tells the French chair from a head of state.
    is_doubtful = _pattern("not_as_role").fullmatch(words) and not re.search("^the |é", role.strip().lower())
    return bool(_pattern("chair").fullmatch(words)) and not is_doubtful


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    before, after = f"(?:{_any_of('before')} )*", f"(?: {_any_of('after')})*"
    patterns = {
        "chair": before + _any_of("chair", "with_name", "not_as_role") + after,
        **{titles: before + _any_of(titles) + after for titles in ("with_name", "of_a_state", "of_any_body")},
        "not_as_role": before + _any_of("not_as_role") + "(?: elect)?",
        "elsewhere": _any_of("elsewhere"),
        "crowd": f"(?:{_any_of('crowd_before')} )*{_any_of('crowd')}(?: {_any_of('crowd_from')} .+)?",
        "unknown": f"{_any_of('unknown')}(?: {_any_of('unknown')})?",
        "numbered": rf"{_any_of('numbered')}(?: ?\d{{1,3}}| [a-z]| one| two| three| four| five| six)",
    }
    return re.compile(patterns[kind])


def _any_of(*lists: str) -> str:
    entries = (
        entry for words in _table().values() for name in lists for entry in words.get(name, "").split(",")
    )
    return f"(?:{'|'.join(sorted(set(map(plain_words, entries)) - {''}, reverse=True))})"


@cache
def _english_words() -> set[str]:
    return set(plain_words(" ".join(_table()["en"].values())).split())


@cache
def _table() -> dict[str, dict[str, str]]:
    return tomllib.loads(files(__package__).joinpath("chairs.toml").read_text(encoding="utf-8"))
