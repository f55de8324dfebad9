"""What recognition needs to know of the corpus and of the load."""

from collections.abc import Collection
from dataclasses import dataclass

from mavenrank_loaders.store.conflicts import Arbiter
from mavenrank_loaders.store.holdings import Holdings
from mavenrank_loaders.store.sources import Sources
from mavenrank_loaders.store.staging import Staging


@dataclass(frozen=True)
class Setting:
    """What all files of a load are held against."""

    holdings: Holdings
    staging: Staging
    sources: Sources
    present: Collection[str]
    """The ids of the load's own files. None of them is an earlier version of another."""
    former_debates: Collection[str]
    arbiter: Arbiter
