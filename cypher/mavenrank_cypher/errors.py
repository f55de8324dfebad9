"""The root of every error that MavenRank explains, and the database's own."""

from mavenrank_cypher.wording import Message, joined


class MavenRankError(Exception):
    """A fault that a user can act on: one sentence on the cause, and one on what to do."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    @property
    def message(self) -> Message:
        return joined([self.cause, self.remedy])

    def __str__(self) -> str:
        return str(self.message)


class DatabaseUnavailableError(MavenRankError):
    """Neo4j cannot be reached, refuses the login or cannot store anything."""


class QueryTooLargeError(MavenRankError):
    """A query ran out of time or memory."""


class CorpusBusyError(MavenRankError):
    """Another command is writing the corpus."""


class SchemaVersionError(MavenRankError):
    """The store was written by a later release."""


class InvalidNameError(MavenRankError):
    """A corpus name has characters that it may not have."""
