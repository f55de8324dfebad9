"""The parties and the academic titles that the records of the Bundestag and the Nationalrat print."""

import re
from functools import lru_cache

NO_PARTY = "fraktionslos"
# Model-labelled.
SPELLINGS = {
    "CDU/CSU": r"CDU ?/ ?CSU",
    "BÜNDNIS 90/DIE GRÜNEN": r"(?i:BÜNDNIS(?:SES)? ?90 ?/ ?DIE GRÜNEN?)",
    "Die Linke": r"(?i:DIE LINKEN?)|LINKEN?|Linken?",
    "PDS": r"PDS(?:/Linke Liste)?",
    "FDP": r"FDP|F\. ?D\. ?P\.?",
    "Grüne": r"Grünen?|GRÜNEN?",
    NO_PARTY: r"(?i:fraktionslos)(?:en?)?",
    **{name: name for name in ("SPD", "AfD", "BSW", "ÖVP", "SPÖ", "FPÖ", "NEOS", "BZÖ", "JETZT", "STRONACH")},
}
# Model-labelled.
_TITLES = re.compile(
    r"(?<!\S)(?:(?:Univ\.-)?Prof\.|D?Dr\.?(?:-Ing\.)?|M?Mag\.a?|Dipl\.-[\w-]+\.?|Ing\.|h\. ?c\.|E\. ?h\."
    r"|mult\.|habil\.|med\.|rer\. ?\w+\.|\(FH\))(?:\s+|(?<=\.)(?=[A-ZÄÖÜ]))"
)


@lru_cache(maxsize=1000)
def party_name(printed: str) -> str:
    """The one name of a party, however a record spells or declines it.

    >>> party_name("DIE LINKE"), party_name("BÜNDNISSES 90/DIE GRÜNEN"), party_name("SSW")
    ('Die Linke', 'BÜNDNIS 90/DIE GRÜNEN', 'SSW')
    """
    return next((name for name, spelling in SPELLINGS.items() if re.fullmatch(spelling, printed)), printed)


def party_key(printed: str) -> str:
    """A key that a party's long and short name share."""
    name = party_name(printed.rstrip("."))
    return "grüne" if name.endswith("GRÜNEN") else name.casefold()


def without_titles(name: str) -> str:
    """A name without the academic titles that German records print around it.

    >>> without_titles("Dr. h. c. Anna Berg- Tal")
    'Anna Berg-Tal'
    """
    return _TITLES.sub("", name).replace("- ", "-").strip()
