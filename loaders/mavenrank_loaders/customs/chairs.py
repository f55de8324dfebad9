"""Which names, roles and speaker notes mean the chair or a crowd. The words are in `chairs.toml`."""

import re
from enum import StrEnum


class Voice(StrEnum):
    CHAIR = "chair"
    CROWD = "crowd"
    """Several people at once, or a placeholder: "Some hon. members", "Audience", "Unknown"."""


def voice_of(name: str | None = None, *, role: str | None = None, note: str | None = None) -> Voice | None:
    """What a printed name, a stated role or the note before a turn says that its speaker is."""
    said = [each.lower().strip(" .:#") for each in (name, role, note) if each]
    if any(
        re.fullmatch(r"(the |mr\.? |madam )?(deputy |acting )?(speaker|chair(man)?)", each) for each in said
    ):
        return Voice.CHAIR
    return Voice.CROWD if {"some hon. members", "audience"} & set(said) else None
