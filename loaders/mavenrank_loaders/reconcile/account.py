"""What a report says of a plan: the debates that change, and notes on the sources."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from mavenrank_cypher.wording import action
from mavenrank_loaders.reconcile.decisions import Action, Reason
from mavenrank_loaders.reconcile.plan import Plan
from mavenrank_loaders.report import LISTED, DebateChange
from mavenrank_loaders.storage.parts import Planned, size_of
from mavenrank_loaders.storage.sources import SourceRecord

_NAMED = 5


def debate_counts(plan: Plan) -> dict[str, int]:
    """Counts the debates that the load changes or offers, by what becomes of them."""
    skipped = [each for each in plan.decisions if each.action is Action.SKIP]
    older = [each for each in skipped if each.reason in (Reason.VERSION, Reason.SETTLED)]
    fates = {each.part.debate: "kept" for each in older}
    fates |= {each.part.debate: "unchanged" for each in plan.decisions if each.reason is Reason.SAME}
    fates |= {debate.id: _change(debate) for debate in (*plan.debates, *plan.withdrawn) if debate.changed}
    return dict(Counter(fates.values()) + Counter(repeated=len(skipped) - len(older)))


def replaced_debates(plan: Plan) -> list[DebateChange]:
    changed = (debate for debate in (*plan.debates, *plan.withdrawn) if debate.stored and debate.changed)
    return [
        DebateChange(id=debate.id, title=debate.stored[0].heading.title, change=_change(debate))
        for debate in sorted(changed, key=lambda debate: debate.id)[:LISTED]
    ]


def undo(plan: Plan, load: str) -> str | None:
    """Gives the id that unloads the sources which a load adds."""
    added = [source.id for source in plan.sources.values() if source.load == load]
    return load if len(added) > 1 else next(iter(added), None)


def load_notes(corpus: str, plan: Plan, files: Collection[str]) -> list[str]:
    notes: list[str] = [
        f"{source.name} was loaded before with other content, which stays. "
        + action(corpus, "unload", source.id)
        + " removes it."
        for source in filter(None, map(plan.sources.get, plan.overwritten[:_NAMED]))
    ]
    if names := _listed(each.name for each in plan.sources.values() if each.repeats and each.id in files):
        notes.append(
            f"The corpus has the exported speeches in {names} already. An export never changes them."
        )
    if names := _listed(each.name for each in plan.sources.values() if each.state != "complete"):
        remedy = "Load that again, or unload it. " + action(corpus, "sources") + " lists the sources."
        notes.append(f"The corpus is still unfinished: {names}. " + remedy)
    return notes


def unload_notes(corpus: str, plan: Plan, sources: Sequence[SourceRecord], *, changed: bool) -> list[str]:
    notes = []
    if staying := [each.part for each in plan.decisions if each.part.sources]:
        others = _listed(name for part in staying for name in part.sources)
        notes.append(f"{size_of(staying):,} speeches stay, because these sources have them too: {others}.")
    if names := _listed(name for source in sources for name in source.replaced):
        notes.append(f"What it had replaced does not come back. For that, load the earlier {names} again.")
    if changed:
        notes.append("An analysis counts what was unloaded until you run " + action(corpus, "analyze") + ".")
    return notes


def _change(debate: Planned) -> str:
    if not debate.parts:
        return "withdrawn"
    if not debate.stored:
        return "added"
    return "extended" if set(debate.stored) <= set(debate.parts) else "replaced"


def _listed(names: Iterable[str]) -> str:
    distinct = sorted(set(names))
    more = f" and {len(distinct) - _NAMED:,} more" if len(distinct) > _NAMED else ""
    return ", ".join(distinct[:_NAMED]) + more
