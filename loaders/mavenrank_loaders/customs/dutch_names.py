"""Speakers as the Dutch proceedings print them."""

import re

from mavenrank_loaders.records import Printed

SALUTATIONS = ("De heer", "Mevrouw")
_SURNAME_ALONE = re.compile(r"\S+|(?:Van|Von|De|Den|Der|Du|Te|Ten|Ter|El|La|Le|In|Op|'t) .+")


def printed_surname(name: str) -> Printed:
    """The speaker behind a Dutch surname, which has a first name only where members share it."""
    return Printed(name, surname=name if _SURNAME_ALONE.fullmatch(name) else None)
