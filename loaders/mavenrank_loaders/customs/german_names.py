"""The academic titles that German records print around a name."""

import re

# Model-labelled.
_TITLES = re.compile(
    r"(?<!\S)(?:(?:Univ\.-)?Prof\.|D?Dr\.?(?:-Ing\.)?|M?Mag\.a?|Dipl\.-[\w-]+\.?|Ing\.|h\. ?c\.|E\. ?h\."
    r"|mult\.|habil\.|med\.|rer\. ?\w+\.|\(FH\))(?:\s+|(?<=\.)(?=[A-ZÄÖÜ]))"
)


def without_titles(name: str) -> str:
    """A name without the academic titles that German records print around it.

    >>> without_titles("Dr. h. c. Anna Berg- Tal")
    'Anna Berg-Tal'
    """
    return _TITLES.sub("", name).replace("- ", "-").strip()
