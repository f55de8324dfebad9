"""What recognition needs to know of the corpus and of the load."""

from collections.abc import Collection
from dataclasses import dataclass

from mavenrank_loaders.read.staging import Staging
from mavenrank_loaders.reconcile.conflicts import Arbiter
from mavenrank_loaders.reconcile.holdings import Holdings
from mavenrank_loaders.storage.parts import DebatePart
from mavenrank_loaders.storage.sources import SourceRecord, Sources


@dataclass(frozen=True)
class Setting:
    """What all files of a load are held against."""

    holdings: Holdings
    staging: Staging
    sources: Sources
    present: Collection[str]
    """The ids of the load's own files. None of them is an earlier version of another."""
    has_several_formats: bool
    """Of official records, counting the load's own."""
    former_debates: Collection[str]
    arbiter: Arbiter

    def drop(self, old: DebatePart, winner: SourceRecord) -> None:
        self.holdings.remove(old)
        winner.note_replaced(self.sources[name] for name in old.sources - {winner.id})
