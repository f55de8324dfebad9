"""What the floor is worked out from, and the answer."""

from typing import Literal, NamedTuple

from mavenrank_loaders.records import Role, Speech


class FloorTurn(NamedTuple):
    """A speech, with its people resolved to speaker ids."""

    speech: Speech
    speaker: str | None
    interrupts: str | None = None
    """The speaker whom the source names as interrupted."""

    @property
    def debater(self) -> str | None:
        """The speaker, but for the chair, who neither interrupts nor is interrupted."""
        return None if self.speech.role is Role.CHAIR else self.speaker


class FloorStanding(NamedTuple):
    holds_floor: bool
    interrupts: int | None = None
    """The index of the interrupted turn: the floor holder's last."""
    evidence: Literal["marked", "inferred"] = "marked"
