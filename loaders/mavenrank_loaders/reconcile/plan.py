"""What each debate, source and roster will consist of, once a load's decisions are carried out."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from mavenrank_cypher.graph import Row
from mavenrank_loaders import limits
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.read.staging import Staging
from mavenrank_loaders.reconcile import rules
from mavenrank_loaders.reconcile.comparison import Comparison, compare
from mavenrank_loaders.reconcile.decisions import Action, Answer, Decision, Reason, question
from mavenrank_loaders.reconcile.index import PartIndex
from mavenrank_loaders.reconcile.rosters import merged, replaced_by_roster
from mavenrank_loaders.storage.parts import DebatePart, Planned, provenance, size_of
from mavenrank_loaders.storage.queries import Stored
from mavenrank_loaders.storage.roster import Roster
from mavenrank_loaders.storage.sources import SourceRecord


@dataclass(frozen=True)
class Offer:
    """What one file offers a corpus."""

    file: SourceRecord
    parts: Sequence[DebatePart] | None
    """None if it was not read, because the corpus has all of it."""
    roster: Roster | None = None


@dataclass(frozen=True)
class Plan:
    decisions: list[Decision]
    debates: list[Planned]
    """All that the corpus will have, changed or not."""
    withdrawn: list[Planned]
    sources: dict[str, SourceRecord]
    rosters: dict[str, Roster]
    overwritten: list[str] = field(default_factory=list)
    """The sources that stay, although another file was loaded from their path."""


def reconcile(stored: Stored, offers: Sequence[Offer], staging: Staging, answer: Answer) -> Plan:
    """Plans a load. Each file meets the corpus as the files before it have left it."""
    before, corpus = _working_copy(stored)
    sources, in_load = corpus.sources, {offer.file.id for offer in offers}
    sources.update(
        (offer.file.id, _entered(offer.file, stored.sources.get(offer.file.id))) for offer in offers
    )
    at_place = defaultdict(set)
    for source in stored.sources.values():
        for place in source.places:
            at_place[place].add(source.id)
    decisions: list[Decision] = []
    overwritten: list[str] = []
    rosters, loaded_rosters = dict(stored.rosters), dict[str, Roster]()
    with_roster = [name for name, source in sources.items() if source.roster and name not in in_load]

    def order(offer: Offer) -> tuple[bool, bool, str]:
        is_export = any(part.exported_from for part in offer.parts or ())
        return is_export, not _is_known(stored, offer.file), sources[offer.file.id].name

    for offer in sorted(offers, key=order):
        file, known = sources[offer.file.id], stored.sources.get(offer.file.id)
        # A correction that was cut short may have been moved since.
        places = file.places if known and known.state != "complete" else offer.file.places
        displaced = {name for place in places for name in at_place[place] if name in sources} - {file.id}
        earlier = frozenset(displaced - in_load)
        if offer.parts is None or file.repeats:
            decisions += [Decision(Action.SHARE, part, Reason.SAME) for part in corpus.of_source(file.id)]
        else:
            comparison, own = _decide(corpus, stored, offer, earlier, in_load, answer)
            _carry_out(corpus, comparison, own, staging)
            decisions += own
            exported = sum((each.action, each.reason) == (Action.SKIP, Reason.EXPORT) for each in own)
            file.repeats = 0 < exported == len(offer.parts)
            earlier = comparison.own - {file.id}
            others = {name: sources[name] for name in with_roster if name in sources}
            earlier |= _take_roster(offer, file, earlier, others, rosters, loaded_rosters, answer)
        overwritten += _end_earlier_versions(corpus, file, earlier)
        for name in displaced & sources.keys():
            sources[name].places = [place for place in sources[name].places if place not in places]
        if not (known or displaced or file.speeches_read or file.roster):
            del sources[file.id]
    rosters, corrections = merged(rosters, loaded_rosters)
    owners = {source.roster: source for source in sources.values()}
    for winner, loser in corrections:
        owners[winner].note_replaced([owners[loser]] if loser in owners else [])
    return replace(_plan(stored, before, corpus, rosters, decisions), overwritten=overwritten)


def without(stored: Stored, names: Collection[str]) -> Plan:
    """Plans an unload, which takes out all that only these sources gave the corpus."""
    before, corpus = _working_copy(stored)
    released = {part: None for name in names for part in corpus.of_source(name)}
    for name in names:
        for part in corpus.of_source(name):
            corpus.release(part, name)
    gone = {corpus.sources.pop(name).roster for name in names}
    rosters = {name: roster for name, roster in stored.rosters.items() if name not in gone}
    decisions = [Decision(Action.RELEASE, part, Reason.UNLOADED) for part in released]
    return _plan(stored, before, corpus, rosters, decisions)


def reattributed(stored: Stored, plan: Plan) -> list[Row]:
    """Gives the new `provenance` of the debates in which nothing changes but their sources."""
    return [
        provenance(debate.parts) | {"id": debate.id}
        for debate in plan.debates
        if not debate.changed
        and any(
            new.sources != old.sources
            for new, old in zip(debate.parts, stored.debates[debate.id], strict=True)
        )
    ]


def sources_meanwhile(
    stored: Stored, plan: Plan, read: Iterable[str] = (), unloaded: Iterable[str] = ()
) -> dict[str, SourceRecord]:
    """Gives the sources as they stand while a plan is written, and as they stay if that is cut short."""
    sources = dict(stored.sources)
    sources.update((name, replace(sources[name], state="unloading", roster=None)) for name in unloaded)
    written = {
        name for debate in plan.debates for part in debate.parts if part.content for name in part.sources
    }
    for file in filter(None, map(plan.sources.get, read)):
        if file.id in written or file != sources.get(file.id):
            sources[file.id] = replace(file, state="loading")
    return sources


def _decide(
    corpus: PartIndex,
    stored: Stored,
    offer: Offer,
    overwritten: frozenset[str],
    in_load: Collection[str],
    answer: Answer,
) -> tuple[Comparison, list[Decision]]:
    """Applies the rules to one file, and has their questions answered. It changes nothing."""
    parts = offer.parts or ()
    decisions = rules.about_versions(corpus, parts)
    outdated = {each.part for each in decisions}
    parts = [part for part in parts if part not in outdated]
    decisions += rules.about_exports(corpus, parts, stored.retired)
    decided = {each.part for each in decisions}
    # An older version of a sitting leaves the stored one as it is, even if it has overwritten that file.
    older = {each.part.sitting for each in decisions if each.action is Action.SKIP} - {
        part.sitting for part in parts
    }
    decided.update(old for sitting in older for old in corpus.of_sitting(sitting))
    parts = [part for part in parts if part not in decided]
    file = compare(corpus, corpus.sources[offer.file.id], parts, overwritten, in_load)
    found = [each for each in rules.about_stored(file) if each.part not in decided]
    if _is_known(stored, offer.file) and rules.is_settled(file, found):
        decisions += [each for each in found if each.action is Action.SHARE]
        return file, decisions + [Decision(Action.SKIP, part, Reason.SETTLED) for part in file.new]
    decisions += [_answered(file, each, answer) if each.action is Action.ASK else each for each in found]
    return file, [*decisions, *rules.about_offered(file, decisions)]


def _answered(file: Comparison, decision: Decision, answer: Answer) -> Decision:
    source = min(file.corpus.sources[name].name for name in decision.part.sources)
    origin = "an earlier version" if source == file.file.name else source
    conflict = question(f"{file.file.name}: {decision.description}. It came from {origin}.", decision.reason)
    replaces = answer(conflict, decision.usual) == "replace"
    return Decision(Action.REMOVE if replaces else Action.KEEP, decision.part, decision.reason)


def _carry_out(
    corpus: PartIndex, comparison: Comparison, decisions: Sequence[Decision], staging: Staging
) -> None:
    file = comparison.file
    # A table's parts are named after its first version, by which "Speaker 1" is told from another file's.
    succeeded = (each.part for each in decisions if each.action in (Action.SHARE, Action.REMOVE))
    name = next(
        (old.heading.part for old in succeeded if old.is_table and old in comparison.own_parts), file.id
    )
    for decision in decisions:
        part = decision.part
        match decision.action:
            case Action.SHARE:
                corpus.share(part, file.id)
            case Action.RELEASE:
                for source in part.sources & comparison.own:
                    corpus.release(part, source)
            case Action.REMOVE:
                corpus.remove(part)
                file.note_replaced(corpus.sources[source] for source in part.sources - {file.id})
            case Action.ADD:
                if decision.turns:
                    speeches = staging.speeches(part.content)
                    part = staging.altered(part, [speeches[turn] for turn in decision.turns])
                part = part.with_heading(part=name) if part.is_table else part
                corpus.add(replace(part, sources=frozenset({file.id})))


def _take_roster(
    offer: Offer,
    file: SourceRecord,
    earlier: Collection[str],
    others: Mapping[str, SourceRecord],
    rosters: dict[str, Roster],
    loaded: dict[str, Roster],
    answer: Answer,
) -> set[str]:
    """Puts a file's roster in `loaded`, drops those that it replaces, and gives their sources."""
    is_empty = offer.roster is None and not file.speeches_read
    losers = [] if is_empty else [*replaced_by_roster(file, offer.roster, earlier, others, rosters, answer)]
    freed = [source.roster for source in (file, *losers) if source.roster]
    for source in (file, *losers):
        rosters.pop(source.roster or "", None)
        source.roster = None
    if offer.roster and any(offer.roster):
        names = (f"{file.places[0]}-{number}" if number else file.places[0] for number in count())
        file.roster = freed[0] if freed else next(n for n in names if n not in rosters and n not in loaded)
        loaded[file.roster] = offer.roster
    return {source.id for source in losers}


def _end_earlier_versions(corpus: PartIndex, file: SourceRecord, earlier: Iterable[str]) -> list[str]:
    """Ends the earlier versions as sources. Gives those that stay, because they alone gave something."""
    staying = []
    for name in sorted(earlier):
        source, held = corpus.sources[name], corpus.of_source(name)
        if source.roster or any(file.id not in part.sources for part in held):
            staying.append(name)
            continue
        for part in held:
            corpus.release(part, name)
        del corpus.sources[name]
        file.load = None
        if source.state == "complete" and source.checksum:
            file.note_replaced([source])
    return staying


def _is_known(stored: Stored, file: SourceRecord) -> bool:
    """Tells whether the corpus has had this file before, read in the same way."""
    known = stored.sources.get(file.id)
    return bool(known and known.state == "complete" and known.is_read_as(file))


def _entered(file: SourceRecord, known: SourceRecord | None) -> SourceRecord:
    """Gives the record of a file, with what the corpus remembers of it."""
    if not known:
        return replace(file)
    return replace(
        known if known.state == "complete" and known.is_read_as(file) else file,
        name=file.name if set(known.places).isdisjoint(file.places) else known.name,
        places=sorted({*known.places, *file.places}),
        within=sorted({*known.within, *file.within}),
        speeches_read=file.speeches_read,
        load=known.load,
        roster=known.roster,
        replaced=known.replaced,
        repeats=known.repeats,
    )


def _working_copy(stored: Stored) -> tuple[dict[str, list[DebatePart]], PartIndex]:
    debates = {name: [replace(part) for part in parts] for name, parts in stored.debates.items()}
    sources = {name: replace(source) for name, source in stored.sources.items()}
    return debates, PartIndex(sources, (part for parts in debates.values() for part in parts))


def _plan(
    stored: Stored,
    before: Mapping[str, list[DebatePart]],
    corpus: PartIndex,
    rosters: dict[str, Roster],
    decisions: list[Decision],
) -> Plan:
    planned = [
        Planned(
            name, _in_order(parts, before.get(name, [])), before.get(name, []), stored.attributions.get(name)
        )
        for name, parts in sorted(corpus.debates.items())
    ]
    for debate in planned:
        if (size := size_of(debate.parts)) > limits.DEBATE_SPEECHES and size > size_of(debate.stored):
            raise InputError(
                corpus.sources[min(debate.parts[-1].sources)].name,
                f"the debate {debate.parts[0].heading.title[:80]!r} has {size:,} speeches, "
                f"and one debate may have {limits.DEBATE_SPEECHES:,}",
                "Check that the file tells its debates apart, or divide this one by day or by subject.",
            )
    counted = (_counted(source, corpus.of_source(source.id), rosters) for source in corpus.sources.values())
    # A source that stands for no file lasts only as long as it has something.
    sources = {s.id: s for s in counted if s.checksum or s.speeches or s.roster or s.state != "complete"}
    debates = [debate for debate in planned if debate.parts]
    withdrawn = [debate for debate in planned if debate.stored and not debate.parts]
    return Plan(decisions, debates, withdrawn, sources, rosters)


def _in_order(parts: Collection[DebatePart], stored: Sequence[DebatePart]) -> list[DebatePart]:
    """Orders a debate's parts by date and sitting. A table's part keeps the place of its earlier version."""
    if list(parts) == stored or (len(parts) == 1 and not stored):
        return list(parts)
    places = {old.heading.part: place for place, old in reversed([*enumerate(stored)])}
    ordered = sorted(
        parts,
        key=lambda part: (part.date or dt.date.min, part.sitting, places.get(part.heading.part, len(stored))),
    )
    # A part that was taken out and then put back as it was need not be written.
    gone = {old.summary.digest: old for old in stored if old not in parts}
    for place, new in enumerate(ordered):
        if new.content and (old := gone.pop(new.summary.digest, None)) and new.is_same(old):
            old.sources, ordered[place] = new.sources, old
    return ordered


def _counted(source: SourceRecord, held: Sequence[DebatePart], rosters: Mapping[str, Roster]) -> SourceRecord:
    days = [part.date for part in held if part.date]
    return replace(
        source,
        speeches=size_of(held),
        debates=len({part.debate for part in held}),
        first_date=min(days, default=None),
        last_date=max(days, default=None),
        roster=source.roster if source.roster in rosters else None,
        roster_entries=sum(1 for _ in rosters.get(source.roster or "", ())),
    )
