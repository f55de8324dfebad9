"""When two spellings may be the same name, or the same party."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from mavenrank_loaders.ids import folded

# These lists are model-labelled.
_TITLES = re.compile(
    r"^(?:(?:mr|mrs|ms|miss|dr|prof|sir|dame|the rt hon|rt hon|the hon|hon|senator|sen|rep|minister"
    r"|de heer|mevrouw|herr|frau) )+"
)
_PARTICLE = re.compile("al|bin|d[aeiu]|de[lnr]|el|het|l[ae]|op|st|te?|te[nr]|v[ao]n|vd")
_SUFFIXES = frozenset(["jr", "sr", "ii", "iii", "iv"])


class Likeness(IntEnum):
    NONE = 0
    PARTIAL = 1
    """The surnames agree, and a first name is missing, or only an initial, on one side."""
    FULL = 2


@dataclass(frozen=True, slots=True)
class Name:
    spelling: str
    """Without case, accents or full stops, but with titles: Mr Lee is not Mrs Lee."""
    readings: tuple[tuple[tuple[str, ...], str], ...]
    """Each way to split it into first names and a surname."""
    is_surname: bool
    """The source says that this is a surname alone."""
    suffix: str | None

    @property
    def keys(self) -> set[str]:
        """Alike names share at least one."""
        return {self.spelling, *(surname for _, surname in self.readings)}


@lru_cache(maxsize=100_000)
def parse_name(name: str, given: str | None = None, surname: str | None = None) -> Name:
    last, comma, first = name.partition(",")
    if comma and "," not in first and not _SUFFIXES.issuperset(_tokens(first)):
        name = f"{first} {last}"
    spelling = " ".join(folded(name).replace(".", " ").replace(",", " ").replace("’", "'").split())
    tokens = _tokens(_TITLES.sub("", spelling))
    suffix = None
    if len(tokens) > 1 and tokens[-1] in _SUFFIXES:
        tokens, suffix = tokens[:-1], tokens[-1]
    if surname:
        readings = [(_tokens(given or ""), "".join(_tokens(surname)))]
        # The name may use another first name than the formal one: "Bob Smith", given "Robert".
        readings += [each for each in _splits(tokens) if each[0] and each[1] == readings[0][1]]
        return Name(spelling, tuple(dict.fromkeys(readings)), not given and len(readings) == 1, suffix)
    return Name(spelling, tuple(_splits(tokens)), False, suffix)


def likeness(one: Name, other: Name) -> Likeness:
    if one.spelling == other.spelling and not (one.is_surname or other.is_surname):
        return Likeness.FULL
    best = Likeness.NONE
    if one.suffix and other.suffix and one.suffix != other.suffix:
        return best
    for given, surname in one.readings:
        for other_given, other_surname in other.readings:
            if surname == other_surname and all(map(_same_first_name, given, other_given)):
                spelled_out = given and other_given and min(len(given[0]), len(other_given[0])) > 1
                best = max(best, Likeness.FULL if spelled_out else Likeness.PARTIAL)
    return best


def same_party(one: str, other: str) -> bool:
    """Also "Lab" and "Labour", "SNP" and "Scottish National Party", and a party and its later alliance."""
    short, long = sorted((_tokens(one), _tokens(other)), key=lambda tokens: len("".join(tokens)))
    initials = "".join(token[0] for token in long)
    return "".join(long).startswith("".join(short)) or set(short) <= set(long) or "".join(short) == initials


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(token for token in re.split(r"[\s.,\-‐–/()\"]+", re.sub("['’]", "", folded(text))) if token)


def _splits(tokens: tuple[str, ...]) -> list[tuple[tuple[str, ...], str]]:
    return [
        (tokens[:at], "".join(tokens[at:]))
        for at in range(min(len(tokens), 6))
        # "Van Dijk" is not a Dijk whose first name is Van, though "Al Gore" is a Gore.
        if at == 0 or not _PARTICLE.fullmatch(tokens[at - 1]) or tokens[:at] == ("al",)
    ]


def _same_first_name(one: str, other: str) -> bool:
    # No other prefix will do: Paul is not Paula.
    return one == other or (min(len(one), len(other)) == 1 and one[0] == other[0])
