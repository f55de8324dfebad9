"""A debate as the parameters of the statements that store it."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from mavenrank_cypher.graph import Row
from mavenrank_cypher.keys import key
from mavenrank_loaders.identity.summaries import Attribution, Part, heading_of
from mavenrank_loaders.ids import digest, safe_id
from mavenrank_loaders.records import side
from mavenrank_loaders.spacing import word_count
from mavenrank_loaders.storage import codec
from mavenrank_loaders.write.heckles import heckle_rows
from mavenrank_loaders.write.structure import Structure
from mavenrank_loaders.write.sums import sums_of

_TEXT = {"text"}


def identity(corpus: str, node_id: str) -> Row:
    return {"mavenrank_key": key(corpus, node_id), "corpus": corpus, "id": node_id}


def debate_row(
    corpus: str, debate_id: str, parts: list[Part], attribution: Attribution, debate: Structure
) -> Row:
    heading = heading_of(parts)
    dates = [part.heading.date for part in parts for _ in range(part.size)]
    speeches = _speeches(corpus, debate, dates)
    speakers = [key(corpus, found.id) if found else None for found in debate.speakers]
    documents = [
        {
            "speaker": speakers[turns[0]],
            "properties": _document(
                corpus, debate_id, heading.title, attribution.period, debate, turns, speeches
            ),
            "speeches": [speeches[turn] for turn in turns],
        }
        for turns in debate.documents.values()
    ]
    in_documents = {turn for turns in debate.documents.values() for turn in turns}
    properties = {
        **identity(corpus, debate_id),
        "title": heading.title or "Untitled debate",
        "date": heading.date,
        "period": attribution.period,
        "chamber": heading.chamber,
        "status": heading.status,
        "speeches": len(speeches),
        "documents": len(documents),
        "interruptions": sum(link.kind == "interruption" for link in debate.links),
        "replies": sum(link.kind == "reply" for link in debate.links),
        "heckles": sum(map(len, debate.hecklers.values())),
        "sums": sums_of(debate, speeches),
        "parts": codec.PARTS.encode(parts),
        "casting": codec.ATTRIBUTION.encode(attribution),
    }
    return {
        "properties": properties,
        "committee": key(corpus, safe_id(heading.committee.id)) if heading.committee else None,
        "documents": documents,
        "others": [
            {"speaker": speakers[turn], "properties": speech}
            for turn, speech in enumerate(speeches)
            if turn not in in_documents
        ],
        "links": [
            {
                "kind": link.kind,
                "source": speeches[link.source]["mavenrank_key"],
                "target": speeches[link.target]["mavenrank_key"],
                "evidence": link.evidence,
            }
            for link in debate.links
        ],
        "heckles": heckle_rows(corpus, debate, speeches),
        "sums": _sums(debate, speakers),
    }


def _speeches(corpus: str, debate: Structure, dates: Sequence[dt.date | None]) -> list[Row]:
    own = [speech.position for speech in debate.speeches if speech.position is not None]
    usable = len(own) == len(debate.speeches) and all(one < other for one, other in pairwise(own))
    rows = []
    for turn, speech in enumerate(debate.speeches):
        found = debate.speakers[turn]
        label = speech.label or (speech.speaker.name if speech.speaker else None)
        rows.append(
            {
                **identity(corpus, debate.ids[turn]),
                "name": f"{label or 'Unidentified'}: {speech.text[:50]}",
                "text": speech.text,
                "words": word_count(speech.text),
                "date": speech.date or dates[turn],
                "position": own[turn] if usable else turn + 1,
                "role": speech.role.value,
                "office": speech.office,
                "party": found.party if found else speech.speaker and speech.speaker.party,
                "holds_floor": debate.holds_floor[turn],
                "label": label,
                "source_id": speech.id,
                "topic": speech.topic,
                "as_read": codec.SPEECH.encode(debate.as_read[turn], without=_TEXT),
            }
        )
    return rows


def _document(
    corpus: str,
    debate_id: str,
    title: str,
    period: str,
    debate: Structure,
    turns: list[int],
    speeches: list[Row],
) -> Row:
    first, speaker = speeches[turns[0]], debate.speakers[turns[0]]
    return {
        **identity(corpus, first["id"]),
        "name": f"{speaker and speaker.name} in {title[:80]}",
        "debate": debate_id,
        "period": period,
        "date": first["date"],
        "party": side(first["party"], first["role"]),
        "office": next(filter(None, (speeches[turn]["office"] for turn in turns)), None),
        "words": sum(speeches[turn]["words"] for turn in turns),
        "digest": digest("\n".join(speeches[turn]["text"] for turn in turns)),
    }


def _sums(debate: Structure, speakers: list[str | None]) -> list[Row]:
    counts: Counter[tuple[str, str, str]] = Counter()
    inferred: Counter[tuple[str, str, str]] = Counter()
    for link in debate.links:
        source, target = speakers[link.source], speakers[link.target]
        if source and target and source != target:
            counts[link.kind, source, target] += 1
            inferred[link.kind, source, target] += link.evidence == "inferred"
    return [
        {
            "kind": kind,
            "source": source,
            "target": target,
            "count": count,
            "inferred": inferred[kind, source, target],
        }
        for (kind, source, target), count in counts.items()
    ]
