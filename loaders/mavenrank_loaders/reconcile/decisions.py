"""What a load decides about each part of a debate, and how it asks where only the user can decide."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Literal

from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.storage.parts import DebatePart

OnConflict = Literal["replace", "add"]
Ask = Callable[[ConflictError], OnConflict]
"""Answers a question, or raises it."""
Answer = Callable[[ConflictError, OnConflict | None], OnConflict]
"""The same, given also the usual answer if there is one."""


class Action(StrEnum):
    """What happens to a part. The first two are for offered parts, and the others for stored ones."""

    ADD = auto()
    SKIP = auto()
    SHARE = auto()
    """The file becomes one of its sources."""
    RELEASE = auto()
    """The file and its earlier versions stop being its sources. It goes if it has no other."""
    KEEP = auto()
    """It stays, and the file's copies of its speeches are left out."""
    REMOVE = auto()
    ASK = auto()
    """The answer `replace` removes it, and `add` keeps it."""


class Reason(Enum):
    """Why, in words that follow a debate's title."""

    NEW = "is new"
    SAME = "is in the corpus already"
    VERSION = "has a later version"
    WHOLE = "is in the file with all its speeches"
    EXPORT = "is both in an export and in the records"
    OVERLAP = "has speeches that are in the corpus already"
    SETTLED = "was settled by an earlier answer"
    UNLOADED = "is from a source that is unloaded"
    OTHER_CONTENT = "is in the corpus with other content"
    OTHER_HEADING = "is in this file under another date or title"
    OTHER_FORMAT = "is in the corpus in another format"
    GONE = "is gone or reworded"


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    part: DebatePart
    reason: Reason
    usual: OnConflict | None = None
    """For ASK, the answer that holds unless the user has given another in advance."""
    turns: tuple[int, ...] | None = None
    """For ADD, the indexes of the speeches to add, if not all."""

    def __str__(self) -> str:
        return f"{self.action}: {self.description}"

    @property
    def description(self) -> str:
        day = f" of {self.part.date}" if self.part.date else ""
        return f"the debate {self.part.heading.title[:80]!r}{day} {self.reason.value}"


_MEANINGS = {
    Reason.OTHER_CONTENT: ("if this file corrects it", "if it continues it"),
    Reason.OTHER_HEADING: ("if this file corrects that debate", "to keep it"),
    Reason.OTHER_FORMAT: ("to take this file's edition", "to keep that one"),
    Reason.GONE: ("to remove what it no longer has", "to keep that"),
}


def question(cause: str, reason: Reason) -> ConflictError:
    """Makes the error that asks the user, with what each answer means."""
    replacing, adding = _MEANINGS[reason]
    replace, add = option("on_conflict", "replace"), option("on_conflict", "add")
    return ConflictError(cause, "Use " + replace + f" {replacing}, or " + add + f" {adding}.")


def answering(on_conflict: OnConflict | Ask | None) -> Answer:
    """Gives the answers for one load. A function is asked only the first question without a usual answer."""
    given: list[OnConflict] = []

    def answer(conflict: ConflictError, usual: OnConflict | None) -> OnConflict:
        if isinstance(on_conflict, str):
            return on_conflict
        if not (usual or given):
            if on_conflict is None:
                raise conflict
            given.append(on_conflict(conflict))
        return usual or given[0]

    return answer
