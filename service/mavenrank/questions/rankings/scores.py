"""The scores by which speakers can be ranked, and whether an analysis has them."""

import json
import shlex
from dataclasses import dataclass
from enum import StrEnum

from pydantic import BaseModel, Field

from mavenrank.errors import InvalidRequestError, NotComputedError
from mavenrank.pipeline.parameters import Parameters
from mavenrank.questions.answers import Analysed, Page
from mavenrank.questions.scope import Scope
from mavenrank_cypher.graph import Row


class Granularity(StrEnum):
    SPEECH = "speech"
    SPEAKER = "speaker"


class Score(StrEnum):
    MAVENRANK = "mavenrank"
    DOCUMENTS = "documents"
    WORDS = "words"
    BEYOND_VOLUME = "beyond-volume"
    RECOGNITION = "recognition"
    PROMINENCE = "prominence"
    ORIGINATION = "origination"
    LANGUAGE_MODEL = "language-model"
    CENTROID_DISTANCE = "centroid-distance"
    CENTROID_COSINE = "centroid-cosine"

    @property
    def stored_as(self) -> str:
        """Its property on MAVEN_OF."""
        return "score" if self is Score.MAVENRANK else self.replace("-", "_")


@dataclass(frozen=True)
class _Kind:
    title: str
    meaning: str
    extra: str | None = None
    granularities: tuple[Granularity, ...] = tuple(Granularity)


_OPTIONS = ("topics", "threshold", "escape", "stemmer")
_SPEECH = (Granularity.SPEECH,)
KINDS = {
    Score.MAVENRANK: _Kind(
        "MavenRank", "How central their speeches are. It follows the number of documents closely."
    ),
    Score.DOCUMENTS: _Kind("Documents", "In how many debates they spoke on the topic."),
    Score.WORDS: _Kind("Words", "How many words they spoke on the topic."),
    Score.BEYOND_VOLUME: _Kind(
        "Beyond volume",
        "How far their MavenRank is above that of as many random documents, in standard deviations.",
        "beyond-volume",
        _SPEECH,
    ),
    Score.RECOGNITION: _Kind(
        "Recognition",
        "How many colleagues name them on the topic, in praise or not.",
        "recognition",
        _SPEECH,
    ),
    Score.PROMINENCE: _Kind(
        "Prominence",
        "Recognition joined with MavenRank, on this topic and on kindred ones.",
        "recognition",
        _SPEECH,
    ),
    Score.ORIGINATION: _Kind(
        "Origination", "How much of what others say on later days traces back to them.", "over-time", _SPEECH
    ),
    Score.LANGUAGE_MODEL: _Kind(
        "Language model", "MavenRank with language-model similarity in place of the cosine.", "language-model"
    ),
    Score.CENTROID_DISTANCE: _Kind(
        "Centroid distance", "How far their documents are from the topic's mean, farthest first.", "centroid"
    ),
    Score.CENTROID_COSINE: _Kind(
        "Centroid cosine", "How closely their documents point towards the topic's mean.", "centroid"
    ),
}


class ScoreSummary(BaseModel):
    name: Score
    title: str
    meaning: str
    granularities: list[Granularity]
    computed: bool
    command: str | None = Field(description="What to run where it is not computed.")


class ScoreList(Page[ScoreSummary], Analysed):
    pass


def score_list(scope: Scope) -> ScoreList:
    items = []
    for name, kind in KINDS.items():
        command = command_for(scope, kind.extra)
        items.append(ScoreSummary(name=name, computed=not command, command=command, **vars(kind)))
    return ScoreList(items=items, total=len(items))


def computed_scores(scope: Scope, granularity: Granularity) -> list[Score]:
    extras = {None, *scope.analysis["extras"]}
    return [
        name for name, kind in KINDS.items() if kind.extra in extras and granularity in kind.granularities
    ]


def require_score(scope: Scope, score: Score, granularity: Granularity) -> None:
    if granularity not in KINDS[score].granularities:
        raise InvalidRequestError(
            f"The score {score} has no {granularity} granularity.", "Leave the granularity out."
        )
    require_extra(scope, KINDS[score].extra)


def require_extra(scope: Scope, extra: str | None) -> None:
    if command := command_for(scope, extra):
        raise NotComputedError(f"The analysis of {scope.name!r} has no {extra} yet.", f"Run `{command}`.")


def extra_settings(scope: Scope, extra: str) -> Row:
    require_extra(scope, extra)
    return dict(json.loads(scope.analysis[f"{extra.replace('-', '_')}_settings"]))


def command_for(scope: Scope, extra: str | None) -> str | None:
    """What adds an extra to this very analysis, if it lacks it."""
    if extra in (None, *scope.analysis["extras"]):
        return None
    words = ["mavenrank", "analyze", "--corpus", scope.name]
    # A file is not named, as its folder is private. Without --topics the analysis keeps it.
    for option in _OPTIONS[1:] if scope.analysis.get("topics_file") else _OPTIONS:
        if scope.parameters[option] != getattr(Parameters, option):
            words += [f"--{option}", str(scope.parameters[option])]
    return shlex.join([*words, "--with", str(extra)])
