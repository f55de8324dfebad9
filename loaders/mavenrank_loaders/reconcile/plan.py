"""Deciding what each debate, roster and source will consist of, from what is stored and what was read."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_loaders import limits
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.read.intake import Intake
from mavenrank_loaders.read.staging import Staging
from mavenrank_loaders.reconcile.conflicts import Arbiter, Ask
from mavenrank_loaders.reconcile.holdings import Holdings
from mavenrank_loaders.reconcile.recognition import Recognition
from mavenrank_loaders.reconcile.roster_versions import RosterPlan
from mavenrank_loaders.reconcile.setting import Setting
from mavenrank_loaders.report import LISTED, DebateChange
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import DebatePart, Planned, Retired, provenance, size_of, stored_parts
from mavenrank_loaders.storage.queries import retired_ids
from mavenrank_loaders.storage.roster import Roster
from mavenrank_loaders.storage.sources import INTERRUPTED, SourceRecord, Sources, stored_sources


class LoadPlan:
    """Give it files with `take` or take sources out with `remove`, then `close` it."""

    def __init__(
        self,
        staging: Staging,
        sources: Sources,
        debates: Iterable[Row],
        rosters: dict[str, Roster],
        retired: Mapping[str, Retired],
    ) -> None:
        self.staging = staging
        self.stored_sources, self.stored_rosters, self.retired = sources, rosters, retired
        self.sources = {name: deepcopy(source) for name, source in sources.items()}
        self.rosters = RosterPlan(dict(rosters), self.sources)
        self.holdings = Holdings(name for name, source in sources.items() if source.inherited)
        self.counts: Counter[str] = Counter()
        self.replaced: list[DebateChange] = []
        self.debates: list[Planned] = []
        self.withdrawn: list[Planned] = []
        self.reattributed: list[Row] = []
        """The new `provenance` of debates whose parts stay as they are."""
        self.overwritten: list[SourceRecord] = []
        """Sources that stay, although another file was loaded from their place."""
        self._stored: dict[str, tuple[list[DebatePart], Row]] = {}
        self._offered: dict[str, str] = {}
        self._read: list[str] = []
        self._removed: list[str] = []
        for row in debates:
            self._stored[row["id"]] = stored_parts(row), {**row, "parts": None}
            for holding in self._stored[row["id"]][0]:
                self.holdings.add(holding)

    @classmethod
    def of(cls, graph: Graph, corpus: str, staging: Staging) -> "LoadPlan":
        rows = graph.read("load/stored_rosters", prefix=key(corpus))
        rosters = {row["id"]: codec.ROSTER.decode(row["records"]) for row in rows}
        debates = graph.stream("load/stored_debates", prefix=key(corpus))
        return cls(staging, stored_sources(graph, corpus), debates, rosters, retired_ids(graph, corpus))

    def take(self, intake: Intake, rosters: Mapping[str, Roster], ask: Ask) -> None:
        """`rosters` are by source."""
        self._read = [name for name in intake.files if name not in intake.unread]
        at_place = defaultdict(list)
        for source in self.stored_sources.values():
            for place in source.places:
                at_place[place].append(source.id)
        offers = {name: self.staging.take_offers(name) for name in intake.files}
        settled = {name for name, file in intake.files.items() if self._enter(file)}
        latest = self._withdraw_old_versions(offers)
        formats = {
            source.format
            for name, source in self.sources.items()
            if not all(each.is_table for each in offers.get(name) or self.holdings.of(name))
        }
        setting = Setting(
            self.holdings,
            self.staging,
            self.sources,
            intake.files,
            len(formats) > 1,
            self.retired,
            Arbiter(ask),
        )

        def order(name: str) -> tuple[bool, bool, str]:
            exported = any(offer.exported_from for offer in offers[name])
            return exported, name not in settled, self.sources[name].name

        for name in sorted(intake.files, key=order):
            file, known = self.sources[name], self.stored_sources.get(name)
            # A correction that was cut short may have been moved since.
            places = file.places if known and known.state != "complete" else intake.files[name].places
            before = sorted({each for place in places for each in at_place[place] if each != name})
            earlier = [
                self.sources[each] for each in before if each in self.sources and each not in intake.files
            ]
            if name in intake.unread or file.repeats:
                self._offered.update((holding.debate, "unchanged") for holding in self.holdings.of(name))
            else:
                recognition = Recognition(setting, file, earlier, name in settled)
                self._recognise(recognition, offers.pop(name), latest)
                self.rosters.take(file, rosters.get(name), earlier, setting)
            self._succeed(file, earlier)
            for other in filter(None, map(self.sources.get, before)):
                other.places = [place for place in other.places if place not in places]
            if not (known or before or file.speeches_read or file.roster):
                del self.sources[name]
        self.rosters.close()
        if INTERRUPTED in self.sources and not self._has_only_added():
            del self.sources[INTERRUPTED]

    def remove(self, names: Sequence[str]) -> list[DebatePart]:
        """Gives those of their parts that stay, because other sources have them too."""
        self._removed += names
        held = {holding: None for name in names for holding in self.holdings.of(name)}
        for name in names:
            for holding in self.holdings.of(name):
                self.holdings.release(holding, name)
            self.rosters.remove(self.sources.pop(name))
        return [holding for holding in held if holding.sources]

    def close(self) -> None:
        for debate_id in sorted(self.holdings.debates):
            stored, row = self._stored.get(debate_id, ([], {}))
            standing = sorted(
                self.holdings.debates[debate_id],
                key=lambda each: (each.date or dt.date.min, "" if each.is_table else each.heading.part),
            )
            debate = Planned(debate_id, _as_stored(standing, stored), stored, row.get("attribution"))
            self._record(debate)
            if not standing:
                self.withdrawn += [debate] if stored else []
                continue
            self.debates.append(debate)
            if debate.changed:
                self._check_size(debate)
            elif (now := provenance(debate.parts))["provenance"] != row["provenance"]:
                self.reattributed.append(now | {"id": debate_id})
        self.counts.update(
            state for name, state in self._offered.items() if name not in self.holdings.debates
        )
        for source in list(self.sources.values()):
            self._count(source)

    def sources_meanwhile(self) -> dict[str, SourceRecord]:
        """What stands while the load is written, and stays if it is cut short."""
        sources = dict(self.stored_sources)
        for name in self._removed:
            sources[name] = replace(sources[name], state="unloading", roster=None)
        written = {
            name
            for each in self.debates
            if each.changed
            for part in each.parts
            if part.content
            for name in part.sources
        }
        for file in filter(None, map(self.sources.get, self._read)):
            if file.id in written or file != sources.get(file.id):
                sources[file.id] = replace(file, state="loading")
        return sources

    def _has_only_added(self) -> bool:
        """Whether the load has met none of the speeches that release 0.1.0 stored, if there are any."""
        inherited = [
            source for source in self.stored_sources.values() if source.inherited and source.speeches
        ]
        return bool(inherited) and all(
            size_of(self.holdings.of(each.id)) == each.speeches for each in inherited
        )

    def _enter(self, file: SourceRecord) -> bool:
        """Whether the corpus has had this file before, read in the same way."""
        known = self.sources.get(file.id)
        if not known:
            self.sources[file.id] = deepcopy(file)
            return False
        settled = known.state == "complete" and known.is_read_as(file)
        self.sources[file.id] = replace(
            known if settled else file,
            name=file.name if set(known.places).isdisjoint(file.places) else known.name,
            places=sorted({*known.places, *file.places}),
            within=sorted({*known.within, *file.within}),
            speeches_read=file.speeches_read,
            load=known.load,
            roster=known.roster,
            replaced=known.replaced,
            repeats=known.repeats,
        )
        return settled

    def _withdraw_old_versions(self, offers: Mapping[str, list[DebatePart]]) -> dict[str, str]:
        """A later version of a sitting also ends the debates that it no longer has. Gives each latest one."""
        offered = [(offer.summary, name) for name, own in offers.items() for offer in own]
        stored = [holding for holdings, _ in self._stored.values() for holding in holdings]
        versions = [*offered, *((holding.summary, "") for holding in stored)]
        latest = {
            part.name: (part.heading.version, name)
            for part, name in sorted(versions, key=lambda each: (each[0].heading.version, each[1]))
            if part.name and part.heading.version
        }
        for holding in stored:
            version, name = latest.get(holding.summary.name, ("", ""))
            if holding.heading.version < version:
                self.holdings.remove(holding)
                if name:
                    self.sources[name].note_replaced(self.sources[each] for each in holding.sources - {name})
        return {name: version for name, (version, _) in latest.items()}

    def _recognise(
        self, recognition: Recognition, offers: list[DebatePart], latest: Mapping[str, str]
    ) -> None:
        current: list[DebatePart] = []
        for offer in offers:
            is_old = offer.heading.version < latest.get(offer.summary.name, "")
            (recognition.outdated if is_old else current).append(offer)
        recognition.apply(current)
        self.counts.update({"repeated": recognition.copies} if recognition.copies else {})
        for offer in recognition.outdated:
            self._offered.setdefault(offer.debate, "kept")
        exported = recognition.file.repeats
        self._offered.update(
            (holding.debate, "unchanged") for holding in recognition.repeated if not exported
        )
        inherited = {name for holding in recognition.repeated for name in holding.sources}
        for source in (self.sources[name] for name in sorted(inherited) if not exported):
            if source.inherited:
                self._take_over(source, recognition)

    def _take_over(self, source: SourceRecord, recognition: Recognition) -> None:
        """What release 0.1.0 loaded belongs to a file as soon as that is loaded again."""
        held = self.holdings.of(source.id)
        found = [holding for holding in held if holding in recognition.repeated]
        if not source.format or len(found) == len(held):
            for holding in found:
                self.holdings.release(holding, source.id)

    def _succeed(self, file: SourceRecord, earlier: list[SourceRecord]) -> None:
        """An earlier version ends as a source, unless something that only it gave stays."""
        for source in earlier:
            held = self.holdings.of(source.id)
            if source.roster or any(file.id not in holding.sources for holding in held):
                self.overwritten.append(source)
                continue
            for holding in held:
                self.holdings.release(holding, source.id)
            del self.sources[source.id]
            file.load = None
            if source.state == "complete" and not source.inherited:
                file.note_replaced([source])

    def _count(self, source: SourceRecord) -> None:
        held = self.holdings.of(source.id)
        days = [holding.date for holding in held if holding.date]
        source.speeches, source.debates = size_of(held), len({holding.debate for holding in held})
        source.first_date, source.last_date = min(days, default=None), max(days, default=None)
        source.roster_entries = self.rosters.size_of(source)
        if source.inherited and source.state == "complete" and not (held or source.roster):
            del self.sources[source.id]

    def _record(self, debate: Planned) -> None:
        change = _change(debate) or self._offered.get(debate.id)
        if change:
            self.counts[change] += 1
        if change in ("replaced", "extended", "withdrawn") and len(self.replaced) < LISTED:
            title = debate.stored[0].heading.title
            self.replaced.append(DebateChange(id=debate.id, title=title, change=change))

    def _check_size(self, debate: Planned) -> None:
        size, before = size_of(debate.parts), size_of(debate.stored)
        if size > max(limits.DEBATE_SPEECHES, before):
            file = self.sources[min(debate.parts[-1].sources)].name
            raise InputError(
                file,
                f"the debate {debate.summaries[0].heading.title[:80]!r} has {size:,} speeches, "
                f"and one debate may have {limits.DEBATE_SPEECHES:,}",
                "Check that the file tells its debates apart, or divide this one by day or by subject.",
            )


def _as_stored(standing: list[DebatePart], stored: list[DebatePart]) -> list[DebatePart]:
    """A part that was taken out and then put back as it was need not be written."""
    gone = {old.summary.digest: old for old in set(stored).difference(standing)}
    for place, new in enumerate(standing if gone else ()):
        if new.content and (old := gone.pop(new.summary.digest, None)) and new.is_same(old):
            old.sources, standing[place] = new.sources, old
    return standing


def _change(debate: Planned) -> str | None:
    if not debate.changed:
        return None
    if not debate.parts:
        return "withdrawn"
    if not debate.stored:
        return "added"
    return "extended" if set(debate.stored) <= set(debate.parts) else "replaced"
