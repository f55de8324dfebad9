"""What is stored of a person without being asked for. All that is stored is published."""

import re

_BIRTH_YEARS = frozenset(["birth_year", "birthyear", "year_of_birth", "yob", "born", "birth"])
_USUAL = frozenset(["gender", "sex", "salutation", "state", "province", "region", "chamber"])


def attribute_name(heading: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))


def is_usual(name: str, value: str) -> bool:
    """Whether a value is stored unasked. From a column "born" that is only a year, not a date or place."""
    return name in _USUAL or (name in _BIRTH_YEARS and re.fullmatch(r"\d{4}", value) is not None)
