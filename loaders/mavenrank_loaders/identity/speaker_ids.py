"""A speaker's id: the source's, else their name, with as much more as tells namesakes apart.

Ids are published and cited, so none may pass to another person when more records arrive.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from mavenrank_loaders.identity.evidence import narrowed
from mavenrank_loaders.identity.people import Identity, name_of
from mavenrank_loaders.ids import digest, safe_id, slug
from mavenrank_loaders.records import Printed, Term


class Holder(NamedTuple):
    name: str
    party: str | None = None
    seat: str | None = None
    in_roster: bool = False


Held = Mapping[str, Holder]
"""The speakers that a corpus has now, by their ids."""


def with_ids(
    identities: Iterable[Identity], held: Held, is_stand_in: Callable[[Identity], bool]
) -> dict[str, Identity]:
    """Gives everyone an id. A stand-in takes a printed name on days when no roster's person fits it."""
    everyone = sorted(identities, key=_standing, reverse=True)
    wanted = _plain_ids(everyone)
    holders = _holders(everyone, held, wanted, is_stand_in)
    # An id that the name alone does not give is kept, whoever else arrives.
    kept = {
        one: speaker_id
        for speaker_id, one in holders.items()
        if not wanted[one] or re.fullmatch(rf"{re.escape(wanted[one])}-[0-9a-f]{{8}}", speaker_id)
    }
    rivals = Counter((wanted[one], _standing(one)) for one in everyone)
    people: dict[str, Identity] = {}
    for one in everyone:
        speaker_id = kept.get(one) or wanted[one]
        is_theirs = (
            holders[speaker_id] is one if speaker_id in holders else rivals[speaker_id, _standing(one)] < 2
        )
        if not (speaker_id and (is_theirs or one.source_ids)) or speaker_id in people:
            speaker_id = _digested(one, wanted[one], "")
            while speaker_id in people or holders.get(speaker_id, one) is not one:
                speaker_id = _digested(one, wanted[one], speaker_id + _mark(one))
        one.id, people[speaker_id] = speaker_id, one
    return people


def _plain_ids(everyone: list[Identity]) -> dict[Identity, str]:
    """Gives the id that each person would have in a new corpus. A name in no Latin letters gives none."""
    slugs = {one: _slug(one.best.name) for one in everyone if not one.source_ids}
    namesakes = Counter((name, bool(one.entries)) for one, name in slugs.items())
    plain = {one: safe_id(one.source_ids[0]) for one in everyone if one not in slugs}
    for one, name in slugs.items():
        is_shared = name and namesakes[name, bool(one.entries)] > 1
        plain[one] = slug(f"{name} {_mark(one)}") if is_shared else name
    return plain


def _holders(
    everyone: list[Identity],
    held: Held,
    wanted: Mapping[Identity, str],
    is_stand_in: Callable[[Identity], bool],
) -> dict[str, Identity]:
    """Finds the person whom each stored id means."""
    bearers: dict[str, list[Identity]] = defaultdict(list)
    for one in everyone:
        if held and not one.source_ids:
            for name in {each.name for each in one.entries} | {each.printed.name for each in one.sightings}:
                bearers[name].append(one)

    def holder(speaker_id: str, stored: Holder) -> Identity:
        return narrowed(
            bearers[stored.name],
            [
                lambda one: bool(one.entries) if stored.in_roster else not (one.entries or is_stand_in(one)),
                lambda one: bool(one.entries) or wanted[one] != speaker_id or not is_stand_in(one),
                lambda one: any(each.party == stored.party for each in _marks(one)),
                lambda one: any(each.seat == stored.seat for each in _marks(one)),
                lambda one: wanted[one] == speaker_id,
            ],
        )[0]

    return {each: holder(each, stored) for each, stored in sorted(held.items()) if stored.name in bearers}


def _slug(name: str) -> str:
    found = slug(name)
    return found if re.search("[a-z]", found) or name.isascii() else ""


def _digested(identity: Identity, plain: str, more: str) -> str:
    name = name_of(identity.best)
    return f"{plain or 'speaker'}-{digest(f'{name.spelling} {name.accents} {more}', 8)}"


def _marks(identity: Identity) -> list[Term | Printed]:
    return [*identity.terms, *(one.printed for one in identity.sightings)]


def _mark(identity: Identity) -> str:
    return next((each.seat or each.party or "" for each in _marks(identity)), "")


def _standing(identity: Identity) -> tuple[bool, bool]:
    return bool(identity.source_ids), bool(identity.entries)
