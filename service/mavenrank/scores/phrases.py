"""The phrases that took off, and those that crossed from one party to another."""

import datetime as dt
from collections.abc import Hashable, Iterable
from typing import TYPE_CHECKING

from mavenrank.scores.support.extra import Extra, Job, Steps

if TYPE_CHECKING:
    from mavenrank.analysis.statistics.take_offs import Integers
    from mavenrank_cypher.graph import Row


def compute(job: Job) -> Steps:
    job.progress("Finding phrases", 0, None)
    yield "extras/phrases", {"phrases": _found(job)}


def _found(job: Job) -> "list[Row]":
    import numpy as np

    from mavenrank.analysis.statistics.spread import NO_PARTY, Record
    from mavenrank.words.new_phrases import new_phrases

    rows = [row for row, each in enumerate(job.documents) if each.date]
    if not rows:
        return []
    said = [job.documents[row] for row in rows]
    dates = sorted({each.date for each in said if each.date})
    parties = {party: number for number, party in enumerate(sorted({each.party or "" for each in said}))}
    procedural = np.zeros(len(job.documents), bool)
    for part, _ in job.graphs:
        procedural[part.rows] = part.topic.procedural
    record = Record(
        dates=np.array(dates, "datetime64[D]").astype(np.intp),
        day=_numbered(each.date for each in said),
        debate=_numbered((each.date, each.counted_debate) for each in said),
        speaker=_numbered(each.speaker for each in said),
        party=np.array([parties[each.party] if each.party else NO_PARTY for each in said]),
        words=np.array([each.words for each in said]),
        procedural=procedural[rows],
    )
    words = job.words if len(rows) == len(job.documents) else job.words.take(rows)
    found: list[Row] = []
    for each in new_phrases(words, record, _members_names(job, dates[0], dates[-1])):
        row = {"name": each.wording, "stems": each.stems, "date": dates[each.day], "strength": each.strength}
        if crossing := each.crossing:
            source, target = (list(parties)[party] for party in (crossing.source, crossing.target))
            row |= {"from_party": source, "to_party": target, "early_date": dates[crossing.early_day]}
        found.append(row)
    return found


def _numbered(labels: Iterable[Hashable]) -> "Integers":
    """Number labels in the order in which they first come."""
    import numpy as np

    places: dict[Hashable, int] = {}
    return np.array([places.setdefault(label, len(places)) for label in labels])


def _members_names(job: Job, first: dt.date, last: dt.date) -> set[str]:
    """Give the words in the names of all who spoke, or who held a seat between two days."""
    from mavenrank.analysis.text.words import words

    members = (
        person.best.name
        for person in job.colleagues()[0].people.values()
        if person.sightings
        or any((term.start or first) <= last and first <= (term.end or last) for term in person.terms)
    )
    names = {*members, *(each.speaker_name for each in job.documents)}
    return {word for name in names for word in words(name) if len(word) > 2}


EXTRA = Extra("phrases", compute, by_default=True, order=6)
