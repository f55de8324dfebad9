"""Whether the date, seat, chamber and party allow that an alike name is the same person."""

import datetime as dt
import re
from collections.abc import Callable, Iterable

from mavenrank_loaders.customs.chairs import plain_words
from mavenrank_loaders.customs.names import Likeness, same_but_for_titles, same_party
from mavenrank_loaders.identity.people import Identity, Sighting, alternate, covers, name_of, titled_gender
from mavenrank_loaders.records import Printed, Term

_LASTING = ("gender", "salutation")
"""Other attributes, such as an age or an office, may differ between two speeches of one person."""
_NO_PARTY = re.compile(
    r"ind\b|ind[eéi]pend|los$|unabh|onafh|non|un?affil|cross|gover|regier|minist|speaker|chair|presid", re.I
)
"""What a party's column holds while a member is suspended or in office. The words are model-labelled."""


def on_roster(
    alike: dict[Identity, Likeness], printed: Printed, chamber: str | None, date: dt.date | None
) -> list[Identity]:
    """The people of a roster whom a printed name may mean on that day."""

    def fitting_terms(identity: Identity) -> list[Term]:
        # An undated term only says a party or seat, so it cannot outweigh dated ones.
        terms = [term for term in identity.terms if term.start or term.end] or identity.terms or [Term()]
        return [
            term
            for term in terms
            if covers(term.start, term.end, date)
            and not _differ(term.seat, printed.seat)
            and not _differ(term.chamber, chamber)
        ]

    def party_fits(identity: Identity) -> bool:
        parties = {term.party for term in fitting_terms(identity)} - {None}
        parties = parties or {sighting.printed.party for sighting in identity.sightings} - {None}
        return not parties or any(not _parties_differ(party, printed.party) for party in parties)

    candidates = [
        identity
        for identity, degree in alike.items()
        if fitting_terms(identity)
        and (degree is Likeness.FULL or party_fits(identity))
        and _title_fits(printed, identity)
    ]
    return narrowed(candidates, [lambda identity: alike[identity] is Likeness.FULL, party_fits])


def under_another_id(alike: dict[Identity, Likeness], sighting: Sighting) -> list[Identity]:
    """The people whom a speaker with an id that nobody has may be, all the same."""
    printed, day = sighting.printed, sighting.first_day

    def sits_elsewhere(other: Sighting) -> bool:
        return _differ(printed.seat, other.printed.seat) and serve_together(sighting, other)

    if not printed.sole_id:
        namesakes = (identity for identity, degree in alike.items() if degree is Likeness.FULL)
        return [identity for identity in namesakes if not any(map(sits_elsewhere, identity.sightings))]
    # A roster may number people its own way, but one seat on one day has one holder of a name.
    seated = {
        identity: degree
        for identity, degree in alike.items()
        if not identity.sightings and any(term.seat and term.start for term in identity.terms)
    }
    return on_roster(seated, printed, sighting.chamber, day) if printed.seat and day else []


def in_records(alike: dict[Identity, Likeness], sighting: Sighting) -> list[Identity]:
    """The people known from the records alone whom a printed name may mean."""
    name = name_of(sighting.printed)

    def same_spelling(other: Sighting) -> bool:
        return same_but_for_titles(name, name_of(other.printed))

    def is_supported(other: Sighting, degree: Likeness) -> bool:
        if same_spelling(other) and degree is Likeness.FULL:
            return True
        if not sighting.printed.surname and degree is not Likeness.FULL:
            return same_spelling(other) and not (other.printed.surname or _contradicts(sighting, other))
        if degree is Likeness.FULL:
            return bool(sighting.printed.surname or other.printed.surname)
        if _contradicts(sighting, other):
            return False
        return same_spelling(other) or bool(sighting.days & other.days) or _corroborates(sighting, other)

    candidates = [
        identity
        for identity, degree in alike.items()
        if any(is_supported(other, degree) for other in identity.sightings)
        and _title_fits(sighting.printed, identity)
        and not any(serve_together(sighting, other) for other in identity.sightings)
    ]
    return narrowed(
        candidates,
        [
            lambda identity: any(not _contradicts(sighting, other) for other in identity.sightings),
            lambda identity: any(_corroborates(sighting, other) for other in identity.sightings),
            lambda identity: any(sighting.days & other.days for other in identity.sightings),
        ],
    )


def serve_together(one: Sighting, other: Sighting) -> bool:
    """Whether two sightings have different parties or seats on one day, or go to and fro between them."""
    if one.days & other.days:
        return _contradicts(one, other)
    if not alternate(one.days, other.days):
        return False
    ours, theirs = one.printed, other.printed
    if ours.seat and theirs.seat:
        return _differ(ours.seat, theirs.seat)
    return _parties_differ(ours.party, theirs.party) and not any(
        _NO_PARTY.search(each.party or "") for each in (ours, theirs)
    )


def _title_fits(printed: Printed, identity: Identity) -> bool:
    gender = titled_gender(printed)
    return not gender or gender in (identity.genders or {gender})


def narrowed(candidates: list[Identity], tests: Iterable[Callable[[Identity], bool]]) -> list[Identity]:
    for test in tests:
        if len(candidates) > 1:
            candidates = [candidate for candidate in candidates if test(candidate)] or candidates
    return candidates


def _contradicts(one: Sighting, other: Sighting) -> bool:
    attributes = dict(other.printed.attributes)
    return (
        _parties_differ(one.printed.party, other.printed.party)
        or _differ(one.printed.seat, other.printed.seat)
        or (_differ(one.chamber, other.chamber) and name_of(one.printed).is_surname)
        or any(
            _differ(value, attributes.get(name)) for name, value in one.printed.attributes if name in _LASTING
        )
    )


def _corroborates(one: Sighting, other: Sighting) -> bool:
    ours, theirs = one.printed, other.printed
    return not _contradicts(one, other) and bool((ours.party and theirs.party) or (ours.seat and theirs.seat))


def _differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and one != other and plain_words(one) != plain_words(other))


def _parties_differ(one: str | None, other: str | None) -> bool:
    return bool(one and other and not same_party(one, other))
