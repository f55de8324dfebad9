"""Who leads: on a topic, on a subject or overall, in a period or between two dates."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.analysis.graph.lead import Earnings
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Ref
from mavenrank.questions.people.front_bench import front_bench
from mavenrank.questions.people.parties import party_colours
from mavenrank.questions.rankings.first_place import Ranks, Runner, earnings, first_place, stored_runners
from mavenrank.questions.rankings.listing import EVERYONE, Listing
from mavenrank.questions.rankings.mavens import (
    FEW_DEBATES,
    Interval,
    Maven,
    Ranking,
    lack_of_intervals,
    rough_notes,
    top_mavens,
    topic_runners,
)
from mavenrank.questions.rankings.scores import Granularity, Score, require_score
from mavenrank.questions.rankings.standings import NOBODY, Standings, ranked, standings
from mavenrank.questions.rankings.subjects import Subject, material, periods_of
from mavenrank.questions.rankings.verdict import (
    NO_EVIDENCE,
    ScoredGraph,
    stored_evidence,
    thin_notes,
)
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, occasion_notes
from mavenrank_cypher.graph import Row

OVERALL = Ref(id="overall", name="All topics")
_COUNTS = {Score.DOCUMENTS: "documents", Score.WORDS: "words"}
_NO_LIMIT = 10**9
_Ranked = tuple[Ranking, list[Runner]]


class _Part(NamedTuple):
    """One topic's share in the overall ranking."""

    speakers: Standings
    evidence: Evidence
    earnings: Mapping[str, Earnings]
    """By speaker. Empty where no leader may be named."""


def leading(
    scope: Scope,
    subject: Subject,
    granularity: Granularity = Granularity.SPEECH,
    score: Score = Score.MAVENRANK,
    listing: Listing = EVERYONE,
    limit: int = 20,
    offset: int = 0,
) -> Ranking:
    """Rank the speakers on a subject. `listing` chooses who is listed and can lead, but changes no rank."""
    if not subject.is_stored and score not in (Score.MAVENRANK, *_COUNTS):
        raise InvalidRequestError(
            f"The score {score} exists only for whole topics and periods.",
            "With a subject, dates or an occasion, rank by mavenrank, documents or words.",
        )
    listing = listing.looked_up(scope)
    if subject.topic and subject.is_stored:
        page = (_NO_LIMIT, 0) if listing else (limit, offset)
        whole = top_mavens(scope, subject.topic, subject.period, granularity, *page, score)
        runners = topic_runners(scope, whole.topic, whole.period, granularity, score)
    else:
        rank = _on_request if subject.topic or subject.about else _overall
        whole, runners = rank(scope, subject, granularity, score)
    whole.notes += occasion_notes(scope, subject.occasion)
    whole.colours = party_colours(scope)
    if subject.topic and subject.is_stored and not listing:
        return whole
    listed = listing.choose(scope, whole.items)
    if listing.is_of_backbenchers:
        period = whole.period if whole.period in scope.corpus["periods"] else None
        front = front_bench(scope, Selection(period=period, since=whole.since, until=whole.until))
        listed = [maven for maven in listed if maven.speaker.id not in front.speakers]
        whole.notes += front.notes
    if listing:
        if whole.total:
            whole.notes.append(
                f"Only the speakers {listing} are listed. Their ranks are among all {whole.total:,}."
            )
        ids = {maven.speaker.id for maven in listed}
        among = first_place([each for each in runners if each.id in ids], whole.thin, str(listing))
        whole = whole.model_copy(update={**among, **listing._asdict()})
    whole.items, whole.total, whole.offset = listed[offset : offset + limit], len(listed), offset
    return whole


def listed_speakers(scope: Scope, subject: Subject, listing: Listing) -> set[str] | None:
    """Find the ids of those whom a ranking lists, for what is shown beside it. None for everyone."""
    if not listing:
        return None
    ranking = leading(scope, subject, score=Score.DOCUMENTS, listing=listing, limit=_NO_LIMIT)
    return {maven.speaker.id for maven in ranking.items}


def _on_request(scope: Scope, subject: Subject, granularity: Granularity, score: Score) -> _Ranked:
    from mavenrank.questions.rankings.fresh_scores import fresh_evidence, fresh_scores

    found, scores = material(scope, subject), fresh_scores(scope, subject)
    has_intervals = score is Score.MAVENRANK and granularity is Granularity.SPEECH
    drawn = scores.intervals if scores and has_intervals else {}
    speakers = scores.standings(granularity, drawn) if scores else NOBODY
    evidence = fresh_evidence(scores, granularity)
    part = _Part(speakers, evidence, scores.earnings() if scores and drawn else {})
    ranking, runners = _ranking(scope, found.ref, found.period, subject, granularity, score, part)
    if scores and not drawn:
        only = "With these choices, only the ranks by MavenRank at speech granularity have intervals."
        ranking.why_no_intervals = FEW_DEBATES if has_intervals else only
    ranking.subject = found.subject
    ranking.notes += rough_notes(ranking) + found.notes
    return ranking, runners


def _overall(scope: Scope, subject: Subject, granularity: Granularity, score: Score) -> _Ranked:
    topics = [topic for topic in scope.topics if not topic.procedural]
    if subject.is_stored:
        require_score(scope, score, granularity)
        period = scope.analysed_period(subject.period)
        names = list({score.stored_as, "score", "documents", "words", "party", "office", "question_share"})
        keys = [scope.topic_key(topic) for topic in topics]
        parts = [
            _Part(
                speakers,
                stored_evidence(scope, topic, period, granularity),
                {each.id: each.earnings for each in runners if each.earnings},
            )
            for topic, speakers, runners in zip(
                topics,
                standings(scope, topics, period, names, granularity),
                stored_runners(scope, tuple(keys), period, granularity),
                strict=True,
            )
        ]
        debates = scope.read("read/debate_count", topics=keys, period=period)[0]["debates"]
    else:
        from mavenrank.questions.rankings.fresh_scores import check_size, fresh_scores

        subjects = [replace(subject, topic=topic.id) for topic in topics]
        documents = [document for each in subjects for document in material(scope, each).documents]
        check_size(documents)
        scored = filter(None, (fresh_scores(scope, each) for each in subjects))
        parts = [
            _Part(each.standings(granularity), each.evidence(granularity), each.earnings()) for each in scored
        ]
        period, debates = (
            periods_of(scope, subject, documents),
            len({each.counted_debate for each in documents}),
        )
    parts = [part for part in parts if part.speakers.ids]
    by_debate = score is Score.MAVENRANK and granularity is Granularity.SPEECH
    joined = _Part(
        _weighted([part.speakers for part in parts]),
        _together(parts, granularity, debates),
        _weighted_earnings(parts) if by_debate else {},
    )
    thin = sum(part.evidence.thin for part in parts)
    mostly_thin = 2 * thin > len(parts)
    ranking, runners = _ranking(scope, OVERALL, period, subject, granularity, score, joined, mostly_thin)
    lack = lack_of_intervals(scope, score, granularity) if by_debate and subject.is_stored else None
    ranking.why_no_intervals = lack or "Only the ranks on one topic or subject have intervals."
    if thin:
        said = f"adds up rankings that are thin, on {thin:,} of {len(parts):,} topics."
        ranking.notes.append(
            f"The ranking is too thin to name a leader: it {said}" if mostly_thin else f"It {said}"
        )
    return ranking, runners


def _weighted_earnings(parts: Sequence[_Part]) -> dict[str, Earnings]:
    """Weight the topics as `_weighted` does. A debate that touches several of them stays one debate."""
    sizes = [sum(part.speakers.columns["documents"]) for part in parts]
    total = sum(sizes)
    return earnings(
        (speaker, debate, score * size / total)
        for part, size in zip(parts, sizes, strict=True)
        for speaker, earned in part.earnings.items()
        for debate, score in earned.items()
    )


def _weighted(topics: Sequence[Standings]) -> Standings:
    """Join topics into one: counts add up, and a score is weighted by its topic's share of the documents."""
    from mavenrank.scores.support.job import offices

    total = sum(sum(each.columns["documents"]) for each in topics)
    names: dict[str, str] = {}
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    parties: dict[str, Counter[str]] = defaultdict(Counter)
    held = defaultdict(list)
    in_questions: dict[str, float] = {}
    for topic in topics:
        share, columns = sum(topic.columns["documents"]) / total, topic.columns
        names |= dict(zip(topic.ids, topic.names, strict=True))
        for name in columns.keys() - {"party", "office", "rank", "percentile", "question_share"}:
            weight = 1 if name in _COUNTS.values() else share
            sums[name].update(
                {id: weight * value for id, value in zip(topic.ids, columns[name], strict=True)}
            )
        for place, id in enumerate(topic.ids):
            parties[id][columns["party"][place]] += columns["documents"][place]
            held[id].append(columns["office"][place])
            if (part := columns["question_share"][place]) is not None:
                in_questions[id] = in_questions.get(id, 0) + share * columns["score"][place] * part
    joined = {name: [values[id] for id in names] for name, values in sums.items()}
    labels: Row = {
        "party": [parties[id].most_common(1)[0][0] for id in names],
        "office": [offices(held[id]) for id in names],
        "question_share": [
            in_questions[id] / (sums["score"][id] or 1) if id in in_questions else None for id in names
        ],
    }
    return Standings(list(names), list(names.values()), {**joined, **labels}, [[] for _ in names])


def _together(parts: Sequence[_Part], granularity: Granularity, debates: int) -> Evidence:
    """All the topics' graphs as one, with the lowest of their thresholds."""
    if not parts:
        return NO_EVIDENCE
    by_document, graphs = granularity is Granularity.SPEECH, [part.evidence for part in parts]
    nodes = [sum(each.columns["documents"]) if by_document else len(each.ids) for each, *_ in parts]
    isolated = sum(round(size * graph.isolated) for size, graph in zip(nodes, graphs, strict=True))
    edges = sum(graph.edges for graph in graphs)
    return Evidence(min(graph.threshold for graph in graphs), edges, isolated / sum(nodes), debates)


def _ranking(
    scope: Scope,
    ref: Ref,
    period: str,
    subject: Subject,
    granularity: Granularity,
    score: Score,
    part: _Part,
    thin: bool = False,
) -> _Ranked:
    speakers, evidence, earned = part
    items = sorted(
        _mavens(speakers, score, evidence.debates),
        key=lambda one: (one.rank, one.speaker.name, one.speaker.id),
    )
    runners = [_runner(one, earned) for one in items]
    thin = thin or evidence.thin
    ranking = Ranking(
        items=items,
        total=len(items),
        topic=ref,
        period=period,
        **subject.bounds,
        granularity=granularity,
        ranked_by=score,
        thin=thin,
        graph=ScoredGraph(**evidence._asdict()),
        **first_place(runners, thin),
        notes=thin_notes(ref.name, evidence),
    ).naming_periods(scope.period_names)
    if not items:
        ranking.notes.append(f"Nobody spoke on {ranking.caption}.")
    return ranking, runners


def _runner(maven: Maven, earned: Mapping[str, Earnings]) -> Runner:
    ranks = Ranks(drawn.best_rank, maven.rank, drawn.worst_rank) if (drawn := maven.interval) else None
    return Runner(maven.speaker.id, maven.speaker.name, earned.get(maven.speaker.id), ranks)


def _mavens(speakers: Standings, score: Score, debates: int) -> list[Maven]:
    if not speakers.ids:
        return []
    mavens = []
    for place, standing in enumerate(ranked(speakers.columns[score.stored_as])):
        own = {name: values[place] for name, values in speakers.columns.items()}
        own |= {
            "speaker": speakers.speaker(place),
            "question_share": own["question_share"] if score is Score.MAVENRANK else None,
            "scores": {kind: own[kind.stored_as] for kind in Score if kind.stored_as in own},
            "interval": Interval(**own, debates=debates) if "top_five" in own else None,
        }
        mavens.append(Maven(**own | standing))
    return mavens
