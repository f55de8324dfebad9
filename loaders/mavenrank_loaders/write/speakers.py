"""Turns speakers, committees and seats into the rows that store them."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_loaders.identity.attribution import WhoIsWho
from mavenrank_loaders.identity.people import Identity
from mavenrank_loaders.ids import digest, safe_id
from mavenrank_loaders.records import Committee, Membership, RosterRecord, Term
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import Planned
from mavenrank_loaders.write.rows import identity

ATTRIBUTE_PREFIX = "attribute_"
DATES_SUFFIX = "__dates"
"""Ends the name of the property that has an attribute's values over time. No attribute's own name does."""


@dataclass(frozen=True)
class PeopleRows:
    speakers: list[Row]
    committees: list[Row]
    seats: list[Row]
    attributes: list[str]

    def digest(self) -> str:
        """Digests the rows. Its wording must stay, because another digest makes every analysis stale."""
        rows = f"speakers={self.speakers}, committees={self.committees}, seats={self.seats}"
        return digest(f"People({rows}, attributes={self.attributes})")


def people_of(
    corpus: str, who_is_who: WhoIsWho, roster: Sequence[RosterRecord], withdrawn: Collection[str] = ()
) -> PeopleRows:
    memberships = sorted({record for record in roster if isinstance(record, Membership)}, key=repr)
    seats: dict[str, Row] = {}
    seated = set()
    for membership in memberships:
        directory, member = who_is_who.directory, membership.member
        if found := directory.find(member, None, None) or directory.find(member, membership.start, None):
            seated.add(found.id)
            seats.update((repr(seat), seat) for seat in _seats(corpus, who_is_who, found.id, membership))
    present = {each: who_is_who.directory.people[each] for each in seated | set(who_is_who.latest)}
    identities = [person for _, person in sorted((who_is_who.hecklers.people | present).items())]
    attributes = sorted({name for each in identities for name in each.attributes}.difference(withdrawn))
    named = {record for record in roster if isinstance(record, Committee)}
    mentioned = who_is_who.committees | {membership.committee for membership in memberships}
    names = {each.id: each.name for group in (mentioned, named) for each in sorted(group, key=repr)}
    return PeopleRows(
        [_speaker(corpus, each, who_is_who, attributes) for each in identities],
        [{**identity(corpus, safe_id(code)), "name": name} for code, name in sorted(names.items())],
        [seats[each] for each in sorted(seats)],
        attributes,
    )


def renamings(corpus: str, who_is_who: WhoIsWho, debates: Iterable[Planned]) -> list[Row]:
    """Finds the speakers who only get another id, as when a roster arrives, and so keep their node."""
    becomes: dict[str, set[str]] = defaultdict(set)
    for debate in debates:
        if debate.attribution and not debate.changed:
            before = codec.ATTRIBUTION.decode(debate.attribution).people
            for old, new in zip(before, who_is_who.people(debate.summaries), strict=True):
                if old and new and old.id not in who_is_who.latest:
                    becomes[old.id].add(new.id)
    heirs = {min(new): old for old, new in sorted(becomes.items(), reverse=True) if len(new) == 1}
    return [{"old": key(corpus, old), "new": identity(corpus, new)} for new, old in heirs.items()]


def prune_speakers(graph: Graph, corpus: str) -> None:
    """Removes speakers and committees that nothing refers to any more, unless a user added to them."""
    graph.write("load/prune", prefix=key(corpus), attribute_prefix=ATTRIBUTE_PREFIX)


def _speaker(corpus: str, person: Identity, who_is_who: WhoIsWho, published: Collection[str]) -> Row:
    last_term = next(iter(person.terms), Term())
    _, party, seat = who_is_who.latest.get(person.id, (None, last_term.party, last_term.seat))
    return {
        **identity(corpus, person.id),
        "name": person.best.name,
        "surname": person.best.surname,
        "party": party or who_is_who.parties.nearest(person.id, dt.date.max),
        "seat": seat or None,
        "in_roster": bool(person.entries),
        **dict(_attributes(person, published)),
    }


def _attributes(person: Identity, published: Collection[str]) -> Iterator[tuple[str, str]]:
    for name, values in person.attributes.items():
        if name in published:
            yield ATTRIBUTE_PREFIX + name, values[0].value
            if values[0].is_dated:
                yield ATTRIBUTE_PREFIX + name + DATES_SUFFIX, codec.VALUES.encode(values)


def _seats(corpus: str, who_is_who: WhoIsWho, speaker_id: str, membership: Membership) -> list[Row]:
    periods: Sequence[str | None] = (
        [membership.period]
        if membership.period
        else who_is_who.calendar.touching(membership.start, membership.end)
    )
    return [
        {
            "speaker": key(corpus, speaker_id),
            "committee": key(corpus, safe_id(membership.committee.id)),
            "properties": {
                "corpus": corpus,
                "period": period,
                "from": membership.start,
                "to": membership.end,
                "rank": membership.rank,
                "seniority": membership.seniority,
                "role": membership.role,
            },
        }
        for period in periods or [None]
    ]
