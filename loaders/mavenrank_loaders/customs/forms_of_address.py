"""The ways in which speakers name each other. These lists are model-labelled.

Titles of office in a committee, such as "Chairman", are left out on purpose. Recognition is tested against
those offices, and must not read them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from mavenrank_loaders.customs.names import parse_name
from mavenrank_loaders.customs.us_congress import STATE_CODES

_CAPITAL = "[" + "".join(letter for letter in map(chr, range(0x2000)) if letter.isupper()) + "]"
_WORD = rf"(?!I\b(?!\.)){_CAPITAL}(?:\.|\w*(?:[-'’]{_CAPITAL}\w*)*)"
_PARTICLES = "(?:(?:van|von|de|den|der|du|te|ten|ter|el|la|le|in|op|het|'t) ){0,2}"
_STATE = "|".join(sorted(map(str.title, STATE_CODES), key=len, reverse=True))
_PLAIN_NAME = rf"{_WORD}(?: {_WORD}){{0,3}}"
_NAME = rf"{_PARTICLES}{_WORD}(?: {_PARTICLES}{_WORD}){{0,3}}"
_SEAT = rf"{_WORD}(?:,? (?:(?:and|of|upon|on|the) )*{_WORD}){{0,5}}"

# By language: the titles of one person, those of several, and the word for "and".
_TITLES = {
    "en": (
        "Senator|Sen.|Congressman|Congresswoman|Representative|Rep.|Councillor|Councilmember|Councilman"
        "|Councilwoman|Deputy|Minister|Lord|Baroness|Mr.|Mr|Mrs.|Mrs|Ms.|Ms|Miss",
        "Senators|Representatives|Councillors|Deputies",
        "and",
    ),
    "nl": (
        "de heer|meneer|mijnheer|mevrouw|collega|het lid|kamerlid|senator|minister|staatssecretaris|premier",
        "de heren|de leden|collega's",
        "en",
    ),
    "fr": ("M.|Mme|monsieur|madame|collègue", "MM.|Mmes", "et"),
}
# German strings titles together, as in "Frau Kollegin Dr. Quill", and makes offices of compounds.
_GERMAN_TITLE = (
    r"(?:Herrn?|Frau|Kolleg(?:e|en|in)|Abgeordnete[rn]?|Klubob(?:mann|frau)"
    r"|(?:(?:[A-ZÄÖÜ]\w+(?:minister|kanzler)|Minister|Kanzler|Staatssekretär)(?:in|s)?))"
)
_GERMAN = re.compile(
    rf"(?={_CAPITAL})((?:{_GERMAN_TITLE} )+)(?:(?:Dr|Prof|Mag)\. )*(?!{_GERMAN_TITLE}\b)({_NAME})"
)
_GENDERS = dict.fromkeys(
    ["mr", "congressman", "de heer", "meneer", "mijnheer", "herr", "herrn", "monsieur"], "m"
) | dict.fromkeys(["mrs", "ms", "miss", "congresswoman", "mevrouw", "frau", "mme", "madame"], "f")
# In these chambers a colleague has their title or a seat. A plain "Mr Smith" is someone outside.
_CHAMBERS = {
    "Senate": ("senator", "sen"),
    "House": ("congressman", "congresswoman", "representative", "rep"),
    "Lords": ("lord", "baroness"),
    "Commons": (),
}
_CHAMBER_OF = {title: chamber for chamber, titles in _CHAMBERS.items() for title in titles}
_AFTER_STATE = re.compile(rf"\bfrom ({_STATE}),? [(\[]?\Z")
_NO_COLLEAGUE = re.compile(r"(?:\w|\b(?:[Ss]tate|[Ff]ormer|late) )\Z")
_OF_STATE = re.compile(rf",? (?:of|from) ({_STATE})\b")
_FULL_NAME = re.compile(rf"{_CAPITAL}\w+(?:-\w+)?(?: {_PARTICLES}{_WORD}){{1,5}}")
_BY_SEAT = re.compile(rf"ember for ({_SEAT})")
_SITTING = re.compile(r"\b(?:[Tt]he|[Hh]on\.?|honourable|learned|gallant) [Mm]\Z")


@dataclass(frozen=True, slots=True)
class Address:
    """A name or a seat, as it was said."""

    name: str = ""
    seat: str | None = None
    gender: str | None = None
    chamber: str | None = None
    titled: bool = True
    opens_sentence: bool = False


def addresses(text: str, language: str, chamber: str | None, last_words: set[str]) -> Iterator[Address]:
    """Yield all that may name a colleague. A name without a title must end in one of `last_words`."""
    if language in _TITLES:
        yield from _titled(text, language, chamber)
    if language == "de":
        yield from _german(text, chamber)
    if language == "en":
        yield from (Address(seat=match[1]) for match in _BY_SEAT.finditer(text) if _before(match, _SITTING))
    for match in _FULL_NAME.finditer(text):
        if _spelling(match[0].rpartition(" ")[2]) in last_words:
            before = text[max(match.start() - 2, 0) : match.start()].strip(" ")
            yield Address(match[0], chamber=chamber, titled=False, opens_sentence=before[-1:] in ".?!\n")


@lru_cache(maxsize=100_000)
def _spelling(word: str) -> str:
    return parse_name(word).spelling


def _titled(text: str, language: str, chamber: str | None) -> Iterator[Address]:
    pattern, separator = _patterns(language)
    is_formal = (chamber or "").title() in _CHAMBERS
    for match in pattern.finditer(text):
        title, seated = match[1].casefold().removesuffix("."), _before(match, _AFTER_STATE)
        where = _CHAMBER_OF.get(title.removesuffix("s")) if is_formal else None
        in_brackets = text[match.start() - 1 : match.start()] + text[match.end() : match.end() + 1] in (
            "()",
            "[]",
        )
        if (is_formal and not (where or seated or in_brackets)) or _before(match, _NO_COLLEAGUE):
            continue
        state, where = _OF_STATE.match(text, match.end()) or seated, where or chamber
        seat = STATE_CODES[state[1].lower()] if state else None
        *others, last = separator.split(match[2])
        yield from (Address(name, chamber=where) for name in others)
        yield Address(last, seat, _GENDERS.get(title), where)


def _german(text: str, chamber: str | None) -> Iterator[Address]:
    for match in _GERMAN.finditer(text):
        if not _before(match, _NO_COLLEAGUE):
            title, name = match[1].split()[0].lower(), match[2]
            yield Address(name, gender="f" if title.endswith("in") else _GENDERS.get(title), chamber=chamber)


def _before(match: re.Match[str], pattern: re.Pattern[str]) -> re.Match[str] | None:
    return pattern.search(match.string, max(match.start() - 35, 0), match.start())


@cache
def _patterns(language: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    one, several, conjunction = (each.split("|") for each in _TITLES[language])
    separator, name = f",? {conjunction[0]} |, ", _PLAIN_NAME if language == "en" else _NAME
    titles = [
        spelling for title in one + several for spelling in sorted({title, title[0].upper() + title[1:]})
    ]
    after_plural = "|".join(f"(?<={re.escape(title[1:])} )" for title in several)
    listed = rf"(?:{after_plural}){name}(?:(?:{separator}){name})*"
    return re.compile(rf"({'|'.join(map(re.escape, titles))}) ({listed}|{name})"), re.compile(separator)
