"""What a user should know of the sources after a load or an unload."""

from collections.abc import Iterable, Sequence

from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import action
from mavenrank_loaders.read.intake import Intake
from mavenrank_loaders.reconcile.plan import LoadPlan
from mavenrank_loaders.storage.parts import DebatePart, size_of
from mavenrank_loaders.storage.sources import SourceRecord

_NAMED = 5


def of_load(corpus: str, plan: LoadPlan, intake: Intake, other_notes: list[str]) -> Row:
    """The fields of a `LoadReport` that are about sources."""
    added = [source.id for source in plan.sources.values() if source.load == intake.load]
    notes: list[str] = [
        f"{source.name} was loaded before with other content, which stays. "
        + action(corpus, "unload", source.id)
        + " removes it."
        for source in plan.overwritten[:_NAMED]
        if source.id in plan.sources
    ]
    if repeats := [name for name in intake.files if name in plan.sources and plan.sources[name].repeats]:
        names = _listed(plan.sources[name].name for name in repeats)
        notes.append(
            f"The corpus has the exported speeches in {names} already. An export never changes them."
        )
    return {
        "unchanged_files": len(intake.unread),
        "undo": (added[0] if len(added) == 1 else intake.load) if added else None,
        "notes": other_notes + notes + _unfinished(corpus, plan.sources.values()),
    }


def of_unload(
    corpus: str, sources: Sequence[SourceRecord], staying: list[DebatePart], *, changed: bool
) -> list[str]:
    notes = []
    if staying:
        others = _listed(name for holding in staying for name in holding.sources)
        notes.append(f"{size_of(staying):,} speeches stay, because these sources have them too: {others}.")
    if replaced := [name for source in sources for name in source.replaced]:
        notes.append(
            f"What it had replaced does not come back. For that, load the earlier {_listed(replaced)} again."
        )
    if changed:
        notes.append("An analysis counts what was unloaded until you run " + action(corpus, "analyze") + ".")
    return notes


def _unfinished(corpus: str, sources: Iterable[SourceRecord]) -> list[str]:
    names = [source.name for source in sources if source.state != "complete"]
    remedy = "Load that again, or unload it. " + action(corpus, "sources") + " lists the sources."
    return [f"The corpus is still unfinished: {_listed(names)}. " + remedy] if names else []


def _listed(names: Iterable[str]) -> str:
    distinct = sorted(set(names))
    more = f" and {len(distinct) - _NAMED:,} more" if len(distinct) > _NAMED else ""
    return ", ".join(distinct[:_NAMED]) + more
