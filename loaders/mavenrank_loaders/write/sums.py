"""What a debate adds up to, so that graphs, rates and clouds need not visit its speeches and heckles.

`Debate.sums` is a JSON object of these lists, whose rows refer to each other by their places.

    voices     [speaker, party, role]. The speaker is empty for a party alone, and for the unidentified.
    turns      [voice, office, date, document, speeches, words, speeches with the floor, their words]
    interruptions, replies, heckles, asides
               [voice, the turns that they fall in, how many, how many of those are inferred]

Asides are the heckles that are not aimed at the speaker. For each of those four kinds, `Debate.links` lists
the single ones in the order of time, as [the sum that it is part of, its id, 1 if it is inferred].
"""

import json
import operator
from collections.abc import Sequence
from typing import Any

from mavenrank_cypher.graph import Row
from mavenrank_loaders.write.structure import Structure, party_of

Voice = tuple[str, str | None, str]
Turn = tuple[str, Voice, str | None, str | None, str | None, int, bool]
"""Its id, voice, office, date, document and words, and whether it holds the floor."""
Link = tuple[str, Voice, str, str, bool]
"""Its id, voice and kind, the id of the turn that it is aimed at, and whether it is inferred."""
_KINDS = {"interruption": "interruptions", "reply": "replies"}


def heckle_id(speech_id: str, position: int) -> str:
    return f"{speech_id}~h{position}"


def sums_of(debate: Structure, speeches: Sequence[Row]) -> dict[str, str]:
    """Sum up a debate that is being loaded. `speeches` holds the properties of each speech."""
    ids = debate.ids
    documents = {turn: ids[own[0]] for own in debate.documents.values() for turn in own}
    turns: list[Turn] = []
    for turn, (who, speech) in enumerate(zip(debate.speakers, speeches, strict=True)):
        voice = (who and who.id) or "", speech["party"], speech["role"]
        when = speech["office"], speech["date"] and str(speech["date"])
        turns.append((ids[turn], voice, *when, documents.get(turn), speech["words"], speech["holds_floor"]))
    links: list[Link] = [
        (*turns[link.source][:2], _KINDS[link.kind], ids[link.target], link.evidence == "inferred")
        for link in debate.links
    ]
    for turn, hecklers in debate.hecklers.items():
        for position, (heckle, who) in enumerate(
            zip(debate.speeches[turn].heckles, hecklers, strict=True), 1
        ):
            voice = (who and who.id) or "", party_of(who, heckle.role), heckle.role.value
            kind = "heckles" if debate.is_at_speaker(heckle, turn) else "asides"
            links.append((heckle_id(ids[turn], position), voice, kind, ids[turn], False))
    return summed(turns, links)


def summed(turns: Sequence[Turn], links: Sequence[Link]) -> dict[str, str]:
    """Give `sums` and `links` from a debate's turns and links. Each kind must be in the order of time."""
    heard = {turn[1] for turn in turns} | {link[1] for link in links}
    voices = {voice: place for place, voice in enumerate(sorted(heard, key=str))}
    sums: dict[str, list[Any]] = {"voices": list(voices), "turns": []}
    places: dict[tuple[Any, ...], int] = {}

    def add(name: str, alike: tuple[Any, ...], *amounts: int) -> int:
        rows = sums.setdefault(name, [])
        if (place := places.setdefault((name, alike), len(rows))) == len(rows):
            rows.append([*alike, *map(int, amounts)])
        else:
            rows[place][len(alike) :] = map(operator.add, rows[place][len(alike) :], amounts)
        return place

    place_of = {
        id: add("turns", (voices[voice], office, date, document), 1, words, floor, floor * words)
        for id, voice, office, date, document, words, floor in turns
    }
    singles: dict[str, list[Any]] = {}
    for id, voice, kind, turn, inferred in links:
        part_of = add(kind, (voices[voice], place_of[turn]), 1, inferred)
        singles.setdefault(kind, []).append([part_of, id, int(inferred)])
    return {"sums": _compact(sums), "links": _compact(singles)}


def _compact(lists: dict[str, list[Any]]) -> str:
    return json.dumps(lists, separators=(",", ":"), sort_keys=True)
