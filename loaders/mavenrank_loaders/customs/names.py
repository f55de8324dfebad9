"""How records print names, and when two spellings may be the same name or the same party."""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from mavenrank_loaders.ids import folded
from mavenrank_loaders.records import Printed

# These lists are model-labelled.
_GENDERS = {
    **dict.fromkeys(["mr", "de heer", "dhr", "herr", "monsieur", "senor", "sir", "congressman"], "m"),
    **dict.fromkeys(["mrs", "ms", "miss", "mevrouw", "frau", "mme", "madame", "senora", "dame"], "f"),
    **dict.fromkeys(["sr", "senhor", "signor"], "m"),
    **dict.fromkeys(["madam", "congresswoman", "sra", "senhora", "signora", "sig ra", "pani", "mw"], "f"),
}
_OFFICES = (
    r"(?:(?:the|former|acting|deputy|vice|prime|first|foreign|shadow|lieutenant|lt)[ -])*"
    r"(?:president|senator|sen|representative|rep|governor|gov|mayor|minister|premier|chancellor|ambassador"
    r"|secretary(?: of state)?|attorney general|speaker|chair(?:man|woman)?|moderator|commissioner|taoiseach"
    r"|council+or|cllr|council ?(?:member|man|woman)|alderman|deputy|judge|staatssecretaris"
    r"|(?:vize|alters|bundes|minister)?prasident(?:in)?|(?:bundes|staats)?minister(?:in)?"
    r"|(?:bundes)?kanzler(?:in)?|abgeordneter?|abg|(?:ober)?burgermeister(?:in)?|stadtrat(?:in)?"
    r"|wethouder|burgemeester|poseł|posłanka|poslanec|poslankyne|dip|onorevole|on"
    r"|(?:deputee?|senat(?:eur|rice|ore)|senadora?|d[ie]putad[oa]|deputat[oa]|ministr[eoa]|president[ea])"
    r"(?! (?:d[aeiou]s?|de[il]\w{0,2}|degli|per|por|para|pour)\b| d'))"
)
_HONORIFICS = r"dr|prof|professor|mag|ing|rev|reverend|(?:the )?(?:rt |right )?hon(?:ou?rable)?"
_POLITE = re.compile(rf"(?:(?:{'|'.join(_GENDERS)}|{_HONORIFICS}) )*")
_TITLES = re.compile(rf"(?:(?:{'|'.join(_GENDERS)}|{_HONORIFICS}|{_OFFICES}) )*")
_OF_AN_OFFICE = re.compile(
    rf"(?:{_OFFICES}|of|for|fur|des|der|to|the|and|leader|whip|clerk|director|chief|general|presiding|assistant"
    r"|government|opposition|city|town|county|executive|manager|treasurer|counsel|head|pro|elect)\b(?!')"
)
_GENDERED = re.compile(rf"\b(?:{'|'.join(_GENDERS)})\b")
_OFFICE_AFTER = re.compile(
    r" ?\((?=.*(?i:minist|secretary|leader|president|speaker|chair)).*\)$"
    r"|,? (?:MP|MSP|MEP|MdB|QC|KC|TD|MLA|PhD|[CMO]BE)$"
    r"| ?[(\[](?i:(?:she|he|they)/\w+|(?:via|by) \w+|remote(?:ly)?|continuing|cont(?:inued|.d))[)\]]$"
)
_PARTICLE = re.compile("al|bin|d[aeiu]|de[lnr]|el|het|l[ae]|op|st|te?|te[nr]|v[ao]n|vd")
_SUFFIXES = frozenset(["jr", "sr", "ii", "iii", "iv"])
_ACCENTED = re.compile("([^\u0300-\u036f])([\u0300-\u036f]+)")
SALUTATIONS = ("De heer", "Mevrouw")
_SURNAME_ALONE = re.compile(r"\S+|(?:Van|Von|De|Den|Der|Du|Te|Ten|Ter|El|La|Le|In|Op|'t) .+")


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
    bare: str
    """The spelling without honorifics and offices."""
    title: str
    """Those that stand before it."""
    words: tuple[str, ...]
    """Of the bare name, without its suffix."""
    accents: tuple[tuple[str, str], ...]
    """For each accented letter, its place in its word, and the accent."""

    @property
    def gender(self) -> str | None:
        return gender_of_title(self.title)

    @property
    def is_full(self) -> bool:
        return any(given for given, _ in self.readings)

    @property
    def middle_initial(self) -> str | None:
        return next((given[1][0] for given, _ in self.readings if len(given) > 1), None)


def names_an_office(spelling: str) -> bool:
    """Whether a spelling opens with an office, as "minister of roads" and "the chief whip" do."""
    return _OF_AN_OFFICE.match(spelling) is not None


def gender_of_title(title: str) -> str | None:
    found = _GENDERED.search(title.lower()) if title else None
    return _GENDERS[found[0]] if found else None


@lru_cache(maxsize=100_000)
def parse_name(name: str, given: str | None = None, surname: str | None = None) -> Name:
    plain = _OFFICE_AFTER.sub("", name)
    # After a surname alone, the office may be all that tells the minister from a member.
    plain = plain if plain == name or len(_splits(_tokens(plain))) > 1 else name
    spelling, bare = _spelled(name), _spelled(plain)
    title = _title(bare)
    bare = bare.removeprefix(title)
    tokens, suffix = _tokens(bare), None
    if len(tokens) > 1 and tokens[-1] in _SUFFIXES:
        tokens, suffix = tokens[:-1], tokens[-1]
    readings = _splits(tokens)
    if surname:
        stated = _tokens(given or ""), "".join(_tokens(surname))
        # The name may use another first name than the formal one: "Bob Smith", given "Robert".
        readings = [stated, *(each for each in readings if each[0] and each[1] == stated[1])]
    is_surname = bool(surname) and not given and len(readings) == 1
    distinct = tuple(dict.fromkeys(readings))
    return Name(spelling, distinct, is_surname, suffix, bare, title.strip(), tokens, _accents(plain))


def same_but_for_titles(one: Name, other: Name) -> bool:
    """Whether two names differ only in titles. President Clinton need not be Secretary Clinton, though."""
    titles_agree = one.is_full or not (one.title and other.title) or one.title == other.title
    return one.bare == other.bare and titles_agree and not accents_differ(one, other)


def accents_differ(one: Name, other: Name) -> bool:
    """Whether the names put different accents on one letter. Hùng is not Hưng, but Jose may be José."""
    theirs = dict(other.accents)
    return any(theirs.get(letters, accent) != accent for letters, accent in one.accents)


def likeness(one: Name, other: Name) -> Likeness:
    best = Likeness.NONE
    if accents_differ(one, other) or (one.suffix and other.suffix and one.suffix != other.suffix):
        return best
    if one.spelling == other.spelling and not (one.is_surname or other.is_surname):
        return Likeness.FULL
    for given, surname in one.readings:
        for other_given, other_surname in other.readings:
            if surname == other_surname and all(map(_same_first_name, given, other_given)):
                spelled_out = given and other_given and min(len(given[0]), len(other_given[0])) > 1
                best = max(best, Likeness.FULL if spelled_out else Likeness.PARTIAL)
    return best


def same_party(one: str, other: str) -> bool:
    """Whether two names mean one party, as "Lab" and "Labour", initials, or a later alliance do."""
    short, long = sorted((_tokens(one), _tokens(other)), key=lambda tokens: len("".join(tokens)))
    initials = "".join(token[0] for token in long)
    return "".join(long).startswith("".join(short)) or set(short) <= set(long) or "".join(short) == initials


def _title(spelling: str) -> str:
    """The titles before a name. "Deputy Minister of Roads" has none, because no name follows."""
    titles, polite = (found[0] if (found := each.match(spelling)) else "" for each in (_TITLES, _POLITE))
    return polite if titles != polite and names_an_office(spelling.removeprefix(titles)) else titles


def _spelled(name: str) -> str:
    name = name.rstrip(": ")
    last, comma, first = name.partition(",")
    if comma and "," not in first and not _SUFFIXES.issuperset(_tokens(first)):
        name = f"{first} {last}"
    return " ".join(folded(name).replace(".", " ").replace(",", " ").replace("’", "'").split())


def _accents(name: str) -> tuple[tuple[str, str], ...]:
    if name.isascii():
        return ()
    # Romanian is typed with a cedilla or with a comma below.
    words = unicodedata.normalize("NFD", name.lower()).replace("\u0327", "\u0326").split()
    return tuple(
        (f"{folded(word[: found.end()])}/{folded(word).strip(',.')}", found[2])
        for word in words
        for found in _ACCENTED.finditer(word)
    )


def _tokens(text: str) -> tuple[str, ...]:
    return tuple(token for token in re.split(r"[\s.,:\-‐–/()\"]+", re.sub("['’]", "", folded(text))) if token)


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


def name_cased(name: str) -> str:
    """The name with each word that is in capitals written as usual.

    >>> [name_cased(each) for each in ("O'MALLEY", "CATHY MCMORRIS", "Mr. McCAIN", "ClINTON", "van Dijk")]
    ["O'Malley", 'Cathy McMorris', 'Mr. McCain', 'Clinton', 'van Dijk']
    """
    return " ".join(_cased(word) if in_capitals(word) else word for word in name.split())


def in_capitals(text: str) -> bool:
    """Whether most of the letters are capitals, as in "McCAIN" or the slip "ClINTON"."""
    return sum(map(str.isupper, text)) > max(2 * sum(map(str.islower, text)), 1)


def _cased(word: str) -> str:
    if re.fullmatch(r"[IV]{2,3}|(?:\w\.)+", word):
        return word
    return re.sub(r"\bMc(\w)", lambda match: f"Mc{match[1].upper()}", word.title())


def printed_surname(name: str) -> Printed:
    """The speaker behind a Dutch surname, which has a first name only where members share it."""
    return Printed(name, surname=name if _SURNAME_ALONE.fullmatch(name) else None)
