"""Everyone in a corpus, and which of them a printed name means."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from mavenrank_loaders.customs.names import Likeness, parse_name
from mavenrank_loaders.identity import evidence
from mavenrank_loaders.identity.people import Identity, Register, Sighting, covers, name_of
from mavenrank_loaders.ids import digest, safe_id, slug
from mavenrank_loaders.records import Alias, Membership, Person, Printed, Role, RosterRecord, Term


@dataclass(frozen=True, slots=True)
class Identified:
    """A speaker on a certain day."""

    id: str
    name: str
    party: str | None = None
    seat: str | None = None
    role: Role | None = None
    """CHAIR where the name or an alias says so, and MEMBER where an alias says that this is not the chair."""


class Directory:
    """The same rosters and sightings give the same answers, in whatever order they come."""

    def __init__(self, roster: Iterable[RosterRecord], sightings: Iterable[Sighting]) -> None:
        records = sorted(set(roster), key=repr)
        seen = sorted(sightings, key=_most_telling_first)
        self._register = Register()
        self._by_source_id: dict[str, Identity] = {}
        self._in_records: dict[tuple[Printed, str | None], list[Identity]] = {}
        self._aliases: dict[str, list[Alias]] = {}
        self.unplaced: list[tuple[Person, list[Identity]]] = []
        """Roster entries without an id whose name fits several people."""

        people = [record for record in records if isinstance(record, Person)]
        self._enter_by_id([person for person in people if person.ids])
        members = {record.member for record in records if isinstance(record, Membership)}
        people += [_entry(each) for each in sorted(members, key=repr) if each.id not in self._by_source_id]
        self._enter_by_id([person for person in people if person.ids and person.authority < 0])
        for sighting in seen:
            if sighting.printed.id:
                self._sight_by_id(sighting, sighting.printed.id)
        for person in people:
            if not person.ids:
                self._enter_by_name(person)
        for sighting in seen:
            if not sighting.printed.id:
                self._sight_by_name(sighting)
        aliases = [record for record in records if isinstance(record, Alias)]
        self.people = self._with_ids()
        for alias in sorted(aliases, key=_narrowest_first):
            self._aliases.setdefault(parse_name(alias.printed).spelling, []).append(alias)
            if alias.speaker not in self._by_source_id and alias.speaker not in self.people:
                self._sight_by_name(Sighting(Printed(alias.speaker)))
        self.people = self._with_ids()
        # Consecutive debates have the same few speakers on the same few days.
        self.find = lru_cache(maxsize=20_000)(self._find)
        self._name_and_terms = lru_cache(maxsize=20_000)(lambda person: (person.best.name, person.terms))

    def candidates(self, printed: Printed, date: dt.date | None, chamber: str | None) -> list[Identity]:
        """One where it is clear who is meant, and several where it is ambiguous."""
        if alias := self._alias(printed, date):
            if named := self._by_source_id.get(alias.speaker) or self.people.get(alias.speaker):
                return [named]
            printed, date, chamber = Printed(alias.speaker), None, None
        if printed.id in self._by_source_id:
            return [self._by_source_id[printed.id]]
        on_roster = evidence.on_roster(self._alike(printed, in_roster=True), printed, chamber, date)
        return on_roster or self._in_records.get((printed, chamber), [])

    def _find(self, printed: Printed, date: dt.date | None, chamber: str | None) -> Identified | None:
        """The speaker with their party and seat of that day, or None rather than a guess."""
        candidates = self.candidates(printed, date, chamber)
        if len(candidates) != 1:
            return None
        identity = candidates[0]
        name, all_terms = self._name_and_terms(identity)
        terms = [term for term in all_terms if printed.id and term.id == printed.id]
        terms = terms or [term for term in all_terms if covers(term.start, term.end, date)]
        party = printed.party or next((term.party for term in terms if term.party), None)
        seat = printed.seat or next((term.seat for term in terms if term.seat), None)
        return Identified(identity.id, name, party, seat)

    def _alike(self, who: Printed | Person, in_roster: bool | None = None) -> dict[Identity, Likeness]:
        alike = self._register.alike(name_of(who)).items()
        return {identity: degree for identity, degree in alike if in_roster in (None, bool(identity.entries))}

    def _enter_by_id(self, people: list[Person]) -> None:
        groups: dict[str, list[Person]] = {}
        for person in people:
            joined = {id(group): group for each in person.ids if (group := groups.get(each))}
            group = [person, *(entry for entries in joined.values() for entry in entries)]
            groups.update((each, group) for entry in group for each in entry.ids)
        for group in {id(group): group for group in groups.values()}.values():
            identity = Identity()
            for entry in group:
                self._register.enter(identity, entry)
                term_ids = [term.id for term in entry.terms if term.id]
                self._by_source_id.update(dict.fromkeys([*entry.ids, *term_ids], identity))

    def _sight_by_id(self, sighting: Sighting, source_id: str) -> None:
        if source_id not in self._by_source_id:
            same = evidence.under_another_id(self._alike(sighting.printed), sighting)
            self._by_source_id[source_id] = same[0] if len(same) == 1 else Identity()
        self._register.sight(self._by_source_id[source_id], sighting)

    def _enter_by_name(self, person: Person) -> None:
        term = person.terms[0] if person.terms else Term()
        printed = Printed(person.name, None, person.surname, person.given, term.party, term.seat)
        alike = self._alike(person)
        # Within rosters without ids, the same name in another party is another person.
        if term.party and not (term.start or term.end):
            alike = {one: degree if _source_ids(one) else Likeness.PARTIAL for one, degree in alike.items()}
        candidates = evidence.on_roster(alike, printed, None, None)
        if len(candidates) > 1:
            self.unplaced.append((person, candidates))
        else:
            self._register.enter(candidates[0] if candidates else Identity(), person)

    def _sight_by_name(self, sighting: Sighting) -> None:
        candidates = evidence.in_records(self._alike(sighting.printed, in_roster=False), sighting)
        self._in_records[sighting.printed, sighting.chamber] = candidates = candidates or [Identity()]
        if len(candidates) == 1:
            self._register.sight(candidates[0], sighting)

    def _alias(self, printed: Printed, date: dt.date | None) -> Alias | None:
        spellings = [parse_name(each).spelling for each in (printed.id, printed.name) if each]
        for alias in (alias for spelling in spellings for alias in self._aliases.get(spelling, ())):
            bounds = ((alias.party, printed.party), (alias.seat, printed.seat))
            if covers(alias.start, alias.end, date) and all(
                not wanted or wanted.casefold() == (actual or "").casefold() for wanted, actual in bounds
            ):
                return alias
        return None

    def _with_ids(self) -> dict[str, Identity]:
        """The source's id where there is one, else the name, with as much more as tells namesakes apart."""
        ranked = sorted(self._register, key=lambda one: (not _source_ids(one), not one.entries))
        namesakes = Counter(
            (slug(one.best.name), bool(one.entries)) for one in ranked if not _source_ids(one)
        )
        people: dict[str, Identity] = {}
        for identity in ranked:
            name = identity.best.name
            if source_ids := _source_ids(identity):
                identity.id = safe_id(source_ids[0])
            elif namesakes[slug(name), bool(identity.entries)] > 1:
                marks: list[Term | Printed] = [*identity.terms, *(one.printed for one in identity.sightings)]
                mark = marks[0] if marks else Term()
                identity.id = slug(f"{name} {mark.seat or mark.party or ''}")
            else:
                identity.id = slug(name)
            while not identity.id or identity.id in people:
                identity.id = f"{identity.id}-{digest(identity.id + name, 8)}".lstrip("-")
            people[identity.id] = identity
        return people


def _source_ids(identity: Identity) -> list[str]:
    listed = sorted((-entry.authority, entry.ids[0]) for entry in identity.entries if entry.ids)
    printed = sorted(sighting.printed.id for sighting in identity.sightings if sighting.printed.id)
    return [source_id for _, source_id in listed] + printed


def _entry(member: Printed) -> Person:
    terms = (Term(party=member.party, seat=member.seat),) if member.party or member.seat else ()
    ids = (member.id,) if member.id else ()
    return Person(member.name, ids, member.surname, member.given, terms=terms, authority=-1)


def _most_telling_first(sighting: Sighting) -> tuple[bool, bool, bool, str]:
    printed = sighting.printed
    return name_of(printed).is_surname, not printed.seat, not printed.party, repr((printed, sighting.chamber))


def _narrowest_first(alias: Alias) -> int:
    return sum(bound is None for bound in (alias.party, alias.seat, alias.start, alias.end))
