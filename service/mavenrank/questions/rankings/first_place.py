"""Whether a ranking has a leader, and the sentence that says so. Every view takes both from here."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple, TypedDict

from pydantic import Field

from mavenrank.analysis.graph.lead import Earnings, contenders
from mavenrank.questions.answers import Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.scope import Scope

MOST_NAMED = 3
INTERVAL_EXTRAS = {Granularity.SPEECH: "intervals", Granularity.SPEAKER: "speaker-intervals"}

LeaderField = Annotated[Ref | None, Field(description="The first, if the debates bear out that place.")]
ContendersField = Annotated[
    list[Ref],
    Field(
        description="Those who cannot be told apart for the first place, highest score first. Empty if there "
        "is a leader, or nothing to judge by."
    ),
]
VerdictField = Annotated[str, Field(description="Who leads, or why nobody is named, in a sentence.")]


class FirstPlace(TypedDict):
    leader: Ref | None
    contenders: list[Ref]
    verdict: str


class Ranks(NamedTuple):
    """A rank, between the ends of its interval."""

    best: int
    own: int
    worst: int


class Runner(NamedTuple):
    """A ranked speaker, with what shows how sure their place is. That is nothing without intervals."""

    id: str
    name: str
    earnings: Earnings | None = None
    ranks: Ranks | None = None


def first_place(runners: Sequence[Runner], thin: bool, among: str = "") -> FirstPlace:
    """Judge the first place among some speakers, who come highest score first. `among` says who they are.

    >>> ada, bo = Runner("a", "Ada", {"x": 0.6}), Runner("b", "Bo", {"y": 0.2, "z": 0.2})
    >>> first_place([ada, bo], False)["verdict"]
    'Nobody leads clearly among 2 speakers. The contenders are Ada and Bo.'
    """
    among = f" {among}" if among else ""
    everyone = f"among {len(runners):,} speakers{among}"
    if not runners:
        return _unnamed(f"Nobody{among} spoke on it.")
    if thin:
        return _unnamed("Too thin to name a leader.")
    if len(runners) == 1:
        return _unnamed(f"{runners[0].name} is the only speaker{among}.")
    if not (found := [Ref(id=each.id, name=each.name) for each in _contenders(runners)]):
        return _unnamed("No leader is named without intervals.")
    if len(found) == 1:
        return {"leader": found[0], "contenders": [], "verdict": f"{found[0]} leads {everyone}."}
    said = f"Nobody leads clearly {everyone}. The contenders are {named(found)}."
    return {"leader": None, "contenders": found, "verdict": said}


def named(speakers: Sequence[Ref]) -> str:
    """List two or more speakers in running text, the first few by name."""
    names = [each.name for each in speakers]
    if len(names) > MOST_NAMED + 1:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED:,} others"]
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _unnamed(reason: str) -> FirstPlace:
    return {"leader": None, "contenders": [], "verdict": reason}


def _contenders(runners: Sequence[Runner]) -> list[Runner]:
    first = runners[0].ranks
    if not runners[0].earnings:
        # A score that is no sum over debates has only the intervals of its ranks to go by.
        return [each for each in runners if first and each.ranks and each.ranks.best <= first.worst]
    found = [runners[place] for place in contenders([each.earnings or {} for each in runners])]
    # A weak first is clearly ahead of hardly anyone, so leave out those whose interval misses that rank.
    return found[:2] + [
        each for each in found[2:] if not (first and each.ranks) or each.ranks.best <= first.own
    ]


def place_cells(speaker_id: str, leader: Ref | None, contenders: set[str]) -> dict[str, bool]:
    """Give the columns by which a speaker's row in a file tells of the first place."""
    return {"is_leader": bool(leader and leader.id == speaker_id), "is_contender": speaker_id in contenders}


def earnings(documents: Iterable[Sequence[str | float]]) -> dict[str, Earnings]:
    """Add up each speaker's score by debate, from rows of a speaker, a debate and a score."""
    sums: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for speaker, debate, score in documents:
        sums[str(speaker)][str(debate)] += float(score)
    return dict(sums)


@remembered(64)
def stored_runners(
    scope: Scope, topic_keys: tuple[str, ...], period: str, granularity: Granularity
) -> list[list[Runner]]:
    """Read the speakers of each topic, in the order of their MavenRank."""
    has_intervals = INTERVAL_EXTRAS[granularity] in scope.analysis["extras"]
    rows = scope.read(
        "read/runners",
        topics=list(topic_keys),
        period=period,
        granularity=str(granularity),
        documents=has_intervals and granularity is Granularity.SPEECH,
    )
    found = {}
    for row in rows:
        earned = earnings(row["documents"])
        found[row["key"]] = [
            Runner(id, name, earned.get(id), Ranks(*ranks) if has_intervals and all(ranks) else None)
            for id, name, *ranks in row["speakers"]
        ]
    return [found.get(key, []) for key in topic_keys]
