"""How far a reader who cannot see the analysis agrees with its topics."""

import textwrap
from collections import Counter, defaultdict
from pathlib import Path

from pydantic import BaseModel, Field

from mavenrank.errors import NotFoundError
from mavenrank.questions.answers import Analysed, Ref
from mavenrank.questions.rankings.documents import documents
from mavenrank.questions.scope import Scope
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables import Layout, Row, read_table

NONE = "none"
"""The label of a document that fits no topic."""
_SHOWN_CHARACTERS = 20_000  # a spreadsheet's cell holds 32,767
_SAMPLE = Layout(
    "a labelled sample of documents",
    {"id": "document id, doc id > document", "topic": "label, topic id, topic name, your topic"},
    required=("id", "topic"),
)


class SampledDocument(BaseModel):
    id: str
    topic: str = Field(default="", description="Left empty, for the reader to fill in.")
    debate: str
    text: str


class TopicSample(Analysed):
    items: list[SampledDocument]
    choices: list[str] = Field(description="The topics to choose from.")


class Agreement(BaseModel):
    labelled: int
    agreed: int
    share: float | None
    low: float | None = Field(description="With `high`, the 95% Wilson interval of `share`.")
    high: float | None


class TopicAgreement(Agreement):
    topic: Ref
    confused_with: Ref | None = Field(description="The other topic that the reader chose most often.")


class TopicCheck(Analysed):
    items: list[TopicAgreement]
    overall: Agreement = Field(description="Its share weighs each topic by its number of documents.")


def topic_sample(scope: Scope, per_topic: int, seed: int) -> TopicSample:
    """Draw equally many documents of each topic, in an order that tells nothing."""
    by_topic = defaultdict(list)
    for document, topic in _assigned(scope).items():
        by_topic[topic].append(document)
    drawn = [
        document
        for own in by_topic.values()
        for document in sorted(own, key=lambda each: digest(f"draw {seed} {each}"))[:per_topic]
    ]
    items = [
        SampledDocument(id=each.id, debate=each.debate.title, text=each.text[:_SHOWN_CHARACTERS])
        for each in documents(scope, sorted(drawn, key=lambda each: digest(f"order {seed} {each}")))
    ]
    choices = [f"{topic.id}: {topic.name} [{' '.join(topic.keywords)}]" for topic in scope.topics]
    return TopicSample(items=items, choices=[*choices, f"{NONE}: it fits none of these"])


def topic_check(scope: Scope, path: Path) -> TopicCheck:
    from mavenrank.analysis.statistics.proportions import pooled_share

    def agreement(agreed: list[int], labelled: list[int], sizes: list[int]) -> dict[str, object]:
        share, low, high = pooled_share(agreed, labelled, sizes) if sum(labelled) else (None, None, None)
        return {"labelled": sum(labelled), "agreed": sum(agreed), "share": share, "low": low, "high": high}

    assigned, labels = _assigned(scope), _labels(scope, path)
    given: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for document in labels.keys() & assigned.keys():
        given[assigned[document]][labels[document]] += 1
    if not given:
        problem = "none of its ids is a document of this analysis" if labels else "no row has a topic yet"
        raise InputError(str(path), problem, "Fill in the column `topic` of a sample of this corpus.")
    items, topics = [], [topic for topic in scope.topics if topic.documents]
    for topic in topics:
        own = given[topic.id]
        others = [each for each in scope.topics if each is not topic and own[each.id]]
        confused = max(others, key=lambda each: own[each.id]).ref if others else None
        counts = agreement([own[topic.id]], [own.total()], [1])
        items.append(TopicAgreement.model_validate(counts | {"topic": topic.ref, "confused_with": confused}))
    sizes = [topic.documents for topic in topics]
    overall = agreement([item.agreed for item in items], [item.labelled for item in items], sizes)
    notes = []
    if strays := len(labels.keys() - assigned.keys()):
        notes.append(f"Labelled ids that are no document of this analysis were left out: {strays:,}.")
    if unlabelled := sum(not item.labelled for item in items):
        notes.append(
            f"The overall share leaves out the topics that have no labelled document: {unlabelled:,}."
        )
    return TopicCheck(items=items, overall=Agreement.model_validate(overall), notes=notes)


def _assigned(scope: Scope) -> dict[str, str]:
    rows = scope.graph.read("analysis/topics", key=scope.analysis["mavenrank_key"])
    return {document: row["id"] for row in rows for document in row["documents"]}


def _labels(scope: Scope, path: Path) -> dict[str, str | None]:
    """The reader's topic by document. Rows that they left empty do not count."""
    labels: dict[str, str | None] = {}
    for row in read_table(Source.of(path), _SAMPLE):
        if not row.text("topic").strip():
            continue
        # The apostrophe is the one that keeps a spreadsheet from running an id as a formula.
        document, topic = (row.label("id") or "").removeprefix("'"), _topic(scope, row)
        if not document:
            raise row.error("this row has a topic but no id", "Give it its id back.")
        if labels.setdefault(document, topic) != topic:
            raise row.error(f"the id {document[:60]!r} has another topic in an earlier row", "Keep one.")
    return labels


def _topic(scope: Scope, row: Row) -> str | None:
    """The id of a topic that is given by its id or its name, or as copied from the choices."""
    label = row.label("topic") or row.text("topic").strip()
    for wanted in (label, label.partition(":")[0].strip(". ")):
        try:
            return scope.topic(wanted).id
        except NotFoundError:
            if wanted.casefold() == NONE:
                return None
    raise row.error(
        f"{textwrap.shorten(label, 60)!r} is no topic of this analysis",
        f"Write a topic's id or name, or {NONE}. " + scope.action("topics") + " lists them.",
    )
