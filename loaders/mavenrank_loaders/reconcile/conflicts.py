"""Where a file disagrees with the corpus, and who decides between `replace` and `add`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.storage.parts import DebatePart

OnConflict = Literal["replace", "add"]
Ask = Callable[["DisagreementError"], OnConflict]
"""It may raise the error instead of answering."""


class DisagreementError(ConflictError):
    usual: OnConflict | None = None
    """What is meant unless the user has said otherwise in advance, or None if only the user can tell."""


Kind = Callable[[str, DebatePart, str], DisagreementError]
"""Words a disagreement, given the file, the stored part and the source of that."""


def refuse(conflict: DisagreementError) -> OnConflict:
    if conflict.usual is None:
        raise conflict
    return conflict.usual


@dataclass
class Arbiter:
    """The answer to a load's first unclear case settles all the others."""

    ask: Ask
    _answer: OnConflict | None = None

    def replaces(self, conflict: DisagreementError, usual: OnConflict | None = None) -> bool:
        if usual:
            conflict.usual = usual
            return self.ask(conflict) == "replace"
        self._answer = self._answer or self.ask(conflict)
        return self._answer == "replace"


def other_content(file: str, old: DebatePart, source: str) -> DisagreementError:
    return DisagreementError(
        f"{file}: the debate {_described(old)} is in the corpus with other content, from {source}.",
        "Use "
        + option("on_conflict", "replace")
        + " if this file corrects it, or "
        + option("on_conflict", "add")
        + " if it continues it.",
    )


def other_heading(file: str, old: DebatePart, source: str) -> DisagreementError:
    return DisagreementError(
        f"{file}: it has speeches of the debate {_described(old)}, from {source}, "
        "under another date or title.",
        "Use "
        + option("on_conflict", "replace")
        + " if this file corrects that debate, or "
        + option("on_conflict", "add")
        + " to keep it.",
    )


def other_format(file: str, old: DebatePart, source: str) -> DisagreementError:
    return DisagreementError(
        f"{file}: the debate {_described(old)} is in the corpus in another format, from {source}.",
        "Use "
        + option("on_conflict", "replace")
        + " to take this file's edition, or "
        + option("on_conflict", "add")
        + " to keep that one.",
    )


def loss(file: str, old: DebatePart, source: str) -> DisagreementError:
    return DisagreementError(
        f"{file}: the debate {_described(old)} is gone or reworded since {source} was loaded.",
        "Use "
        + option("on_conflict", "replace")
        + " to remove what it no longer has, or "
        + option("on_conflict", "add")
        + " to keep that.",
    )


def other_roster(file: str, source: str) -> DisagreementError:
    return DisagreementError(
        f"{file}: it no longer has the entries that {source} had when it was loaded.",
        "Use "
        + option("on_conflict", "replace")
        + " to remove those, or "
        + option("on_conflict", "add")
        + " to keep them.",
    )


def _described(old: DebatePart) -> str:
    return f"{old.heading.title[:80]!r}{f' of {old.date}' if old.date else ''}"
