"""`Debate.sums`: what a debate adds up to, so that graphs and rates need not visit its speeches and heckles.

It is a JSON object of these lists, whose rows refer to each other by their places.

    voices     [speaker, party, role]. The speaker is empty for a party alone, and for the unidentified.
    turns      [voice, office, date, document, speeches, words, speeches with the floor, their words]
    interruptions, replies, heckles, asides
               [voice, the turns that they fall in, how many, how many of those are inferred]

Asides are the heckles that are not aimed at the speaker.
"""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from mavenrank_cypher.graph import Row
from mavenrank_loaders.write.structure import Structure

Voice = tuple[str, str | None, str]
_KINDS = {"interruption": "interruptions", "reply": "replies"}


class Turn(NamedTuple):
    voice: Voice
    office: str | None
    date: str | None
    document: str | None
    words: int
    holds_floor: bool
    received: list[tuple[str, Voice, bool]]
    """The kind and the voice of each link to it, and whether that is inferred."""


def sums_of(debate: Structure, speeches: Sequence[Row]) -> str:
    """Sums up a debate that is being loaded. `speeches` holds the properties of each speech."""
    documents = {turn: debate.ids[own[0]] for own in debate.documents.values() for turn in own}
    turns = [
        Turn(
            ((who and who.id) or "", speech["party"], speech["role"]),
            speech["office"],
            speech["date"] and str(speech["date"]),
            documents.get(place),
            speech["words"],
            speech["holds_floor"],
            [],
        )
        for place, (who, speech) in enumerate(zip(debate.speakers, speeches, strict=True))
    ]
    for link in debate.links:
        source = turns[link.source].voice
        turns[link.target].received.append((_KINDS[link.kind], source, link.evidence == "inferred"))
    for place, hecklers in debate.hecklers.items():
        for heckle, who in zip(debate.speeches[place].heckles, hecklers, strict=True):
            voice = ((who and who.id) or "", who.party if who else None, heckle.role.value)
            kind = "heckles" if debate.is_at_speaker(heckle, place) else "asides"
            turns[place].received.append((kind, voice, False))
    return summed(turns)


def summed(turns: Sequence[Turn]) -> str:
    """Adds up the turns that have the same voice, office, date and document, and the links to them."""
    heard = {turn.voice for turn in turns} | {voice for turn in turns for _, voice, _ in turn.received}
    voices = {voice: place for place, voice in enumerate(sorted(heard, key=str))}
    places: dict[tuple[Any, ...], int] = {}
    rows: list[list[Any]] = []
    links: dict[str, dict[tuple[int, int], list[int]]] = {}
    for voice, office, date, document, words, holds_floor, received in turns:
        alike = voices[voice], office, date, document
        if (place := places.setdefault(alike, len(rows))) == len(rows):
            rows.append([*alike, 0, 0, 0, 0])
        for column, amount in enumerate((1, words, holds_floor, holds_floor * words), len(alike)):
            rows[place][column] += amount
        for kind, source, inferred in received:
            amounts = links.setdefault(kind, {}).setdefault((voices[source], place), [0, 0])
            amounts[0] += 1
            amounts[1] += inferred
    by_kind = {
        kind: sorted([*ends, *amounts] for ends, amounts in links[kind].items()) for kind in sorted(links)
    }
    return json.dumps({"voices": list(voices), "turns": rows, **by_kind}, separators=(",", ":"))
