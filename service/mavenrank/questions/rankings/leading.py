"""Who leads: on a topic, on a subject or overall, in a period or between two dates."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Ref
from mavenrank.questions.people.offices import offices_like
from mavenrank.questions.people.parties import party_colours
from mavenrank.questions.rankings.mavens import FEW_DEBATES, Interval, Maven, Ranking, rough_notes, top_mavens
from mavenrank.questions.rankings.scores import Granularity, Score, require_score
from mavenrank.questions.rankings.standings import NOBODY, Standings, ranked, standings
from mavenrank.questions.rankings.subjects import Subject, material, periods_of
from mavenrank.questions.rankings.verdict import (
    NO_EVIDENCE,
    ScoredGraph,
    stored_evidence,
    thin_notes,
    verdict,
)
from mavenrank.questions.scope import Scope
from mavenrank_cypher.graph import Row

OVERALL = Ref(id="overall", name="All topics")
_COUNTS = {Score.DOCUMENTS: "documents", Score.WORDS: "words"}
_EVERYONE = 10**9


class _Part(NamedTuple):
    """One topic's share in the overall ranking."""

    speakers: Standings
    evidence: Evidence


def leading(
    scope: Scope,
    subject: Subject,
    granularity: Granularity = Granularity.SPEECH,
    score: Score = Score.MAVENRANK,
    office: str | None = None,
    limit: int = 20,
    offset: int = 0,
) -> Ranking:
    """Rank the speakers on a subject. `office` chooses who is listed, and leaves their ranks as they are."""
    if not subject.is_stored and score not in (Score.MAVENRANK, *_COUNTS):
        raise InvalidRequestError(
            f"The score {score} exists only for whole topics and periods.",
            "With a subject or dates, rank by mavenrank, documents or words.",
        )
    if subject.topic and subject.is_stored:
        page = (_EVERYONE, 0) if office else (limit, offset)
        whole = top_mavens(scope, subject.topic, subject.period, granularity, *page, score)
    else:
        whole = (_on_request if subject.topic or subject.about else _overall)(
            scope, subject, granularity, score
        )
    whole.colours = party_colours(scope)
    if subject.topic and subject.is_stored and not office:
        return whole
    listed = _holders(scope, whole.items, office) if office else whole.items
    if office and whole.total:
        whole.notes.append(
            f"The office {office!r} fits {len(listed):,} of {whole.total:,} speakers. Ranks are among all."
        )
    whole.items, whole.total, whole.offset = listed[offset : offset + limit], len(listed), offset
    return whole


def _holders(scope: Scope, mavens: list[Maven], office: str) -> list[Maven]:
    if office.lower() in ("any", "none"):
        return [maven for maven in mavens if bool(maven.office) == (office.lower() == "any")]
    wanted = [f"; {each}; " for each in offices_like(scope, office)]
    return [maven for maven in mavens if any(each in f"; {maven.office}; " for each in wanted)]


def _on_request(scope: Scope, subject: Subject, granularity: Granularity, score: Score) -> Ranking:
    from mavenrank.questions.rankings.fresh_scores import fresh_evidence, fresh_scores

    found, scores = material(scope, subject), fresh_scores(scope, subject)
    has_intervals = score is Score.MAVENRANK and granularity is Granularity.SPEECH
    drawn = scores.intervals if scores and has_intervals else {}
    speakers = scores.standings(granularity, drawn) if scores else NOBODY
    evidence = fresh_evidence(scores, granularity)
    ranking = _ranking(found.ref, found.period, subject, granularity, score, _Part(speakers, evidence))
    if scores and not drawn:
        only = "With a subject or dates, only the ranks by MavenRank at speech granularity have intervals."
        ranking.why_no_intervals = FEW_DEBATES if has_intervals else only
    ranking.subject = found.subject
    ranking.notes += rough_notes(ranking) + found.notes
    return ranking


def _overall(scope: Scope, subject: Subject, granularity: Granularity, score: Score) -> Ranking:
    topics = [topic for topic in scope.topics if not topic.procedural]
    if subject.is_stored:
        require_score(scope, score, granularity)
        period = scope.analysed_period(subject.period)
        names = list({score.stored_as, "score", "documents", "words", "party", "office"})
        parts = [
            _Part(speakers, stored_evidence(scope, topic, period, granularity))
            for topic, speakers in zip(
                topics, standings(scope, topics, period, names, granularity), strict=True
            )
        ]
        keys = [scope.topic_key(topic) for topic in topics]
        debates = scope.read("read/debate_count", topics=keys, period=period)[0]["debates"]
    else:
        from mavenrank.questions.rankings.fresh_scores import check_size, fresh_scores

        subjects = [replace(subject, topic=topic.id) for topic in topics]
        documents = [document for each in subjects for document in material(scope, each).documents]
        check_size(documents)
        scored = filter(None, (fresh_scores(scope, each) for each in subjects))
        parts = [_Part(each.standings(granularity), each.evidence(granularity)) for each in scored]
        period, debates = periods_of(scope, subject, documents), len({each.debate for each in documents})
    parts = [part for part in parts if part.speakers.ids]
    joined = _Part(_weighted([part.speakers for part in parts]), _together(parts, granularity, debates))
    ranking = _ranking(OVERALL, period, subject, granularity, score, joined)
    ranking.why_no_intervals = "Only the ranks on one topic or subject have intervals."
    if thin := sum(part.evidence.thin for part in parts):
        ranking.notes.append(f"It adds up rankings that are thin, on {thin:,} of {len(parts):,} topics.")
    return ranking


def _weighted(topics: Sequence[Standings]) -> Standings:
    """Join topics into one: counts add up, and a score is weighted by its topic's share of the documents."""
    from mavenrank.scores.support.job import offices

    total = sum(sum(each.columns["documents"]) for each in topics)
    names: dict[str, str] = {}
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    parties: dict[str, Counter[str]] = defaultdict(Counter)
    held = defaultdict(list)
    for topic in topics:
        share, columns = sum(topic.columns["documents"]) / total, topic.columns
        names |= dict(zip(topic.ids, topic.names, strict=True))
        for name in columns.keys() - {"party", "office", "rank", "percentile"}:
            weight = 1 if name in _COUNTS.values() else share
            sums[name].update(
                {id: weight * value for id, value in zip(topic.ids, columns[name], strict=True)}
            )
        for place, id in enumerate(topic.ids):
            parties[id][columns["party"][place]] += columns["documents"][place]
            held[id].append(columns["office"][place])
    joined = {name: [values[id] for id in names] for name, values in sums.items()}
    labels: Row = {
        "party": [parties[id].most_common(1)[0][0] for id in names],
        "office": [offices(held[id]) for id in names],
    }
    return Standings(list(names), list(names.values()), {**joined, **labels}, [[] for _ in names])


def _together(parts: Sequence[_Part], granularity: Granularity, debates: int) -> Evidence:
    """All the topics' graphs as one, with the lowest of their thresholds."""
    if not parts:
        return NO_EVIDENCE
    by_document, graphs = granularity is Granularity.SPEECH, [part.evidence for part in parts]
    nodes = [sum(each.columns["documents"]) if by_document else len(each.ids) for each, _ in parts]
    isolated = sum(round(size * graph.isolated) for size, graph in zip(nodes, graphs, strict=True))
    edges = sum(graph.edges for graph in graphs)
    return Evidence(min(graph.threshold for graph in graphs), edges, isolated / sum(nodes), debates)


def _ranking(
    ref: Ref, period: str, subject: Subject, granularity: Granularity, score: Score, part: _Part
) -> Ranking:
    speakers, evidence = part
    items = sorted(
        _mavens(speakers, score, evidence.debates),
        key=lambda one: (one.rank, one.speaker.name, one.speaker.id),
    )
    ranking = Ranking(
        items=items,
        total=len(items),
        topic=ref,
        period=period,
        since=subject.since,
        until=subject.until,
        granularity=granularity,
        ranked_by=score,
        thin=evidence.thin,
        graph=ScoredGraph(**evidence._asdict()),
        verdict=verdict([one.speaker.name for one in items if one.rank == 1], len(items), evidence.thin),
        notes=thin_notes(ref.name, evidence),
    )
    if not items:
        ranking.notes.append(f"Nobody spoke on {ranking.caption}.")
    return ranking


def _mavens(speakers: Standings, score: Score, debates: int) -> list[Maven]:
    if not speakers.ids:
        return []
    mavens = []
    for place, standing in enumerate(ranked(speakers.columns[score.stored_as])):
        own = {name: values[place] for name, values in speakers.columns.items()}
        own |= {
            "speaker": speakers.speaker(place),
            "scores": {kind: own[kind.stored_as] for kind in Score if kind.stored_as in own},
            "interval": Interval(**own, debates=debates) if "top_five" in own else None,
        }
        mavens.append(Maven(**own | standing))
    return mavens
