"""MENTIONS edges, and the two scores that rest on them."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from scipy import sparse

from mavenrank.analysis.batches import batches
from mavenrank.analysis.graph.recognition import NAMING_WEIGHT, joined, kinship, recognition
from mavenrank.analysis.text.terms import BATCH_WORDS
from mavenrank.analysis.text.weights import inverse_document_frequency, unit_vectors
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings
from mavenrank.pipeline.reader import read_texts
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import Graphs, settings, stored_scores
from mavenrank_cypher.graph import Step
from mavenrank_loaders.identity.mentions.stored import stored_colleagues

_DOCUMENTS_AT_ONCE = 5000


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    named = list(_named(findings, writer))
    naming = [row for row, speakers in enumerate(named) if speakers]
    for start in range(0, len(naming), _DOCUMENTS_AT_ONCE):
        rows = naming[start : start + _DOCUMENTS_AT_ONCE]
        ids = [findings.documents[row].id for row in rows]
        yield "extras/mentions", {"ids": ids, "named": [named[row] for row in rows]}
    by_period = defaultdict(list)
    for graph in findings.graphs:
        by_period[graph[0].period].append(graph)
    for graphs in by_period.values():
        yield from _scores(findings, graphs, named)
    yield settings("recognition", naming_weight=NAMING_WEIGHT)


def _named(findings: Findings, writer: Writer) -> Iterator[list[str]]:
    documents = findings.documents
    writer.progress("Finding whom speakers name", 0, len(documents))
    colleagues, chambers = stored_colleagues(writer.graph, writer.corpus)
    for run in batches([document.words for document in documents], BATCH_WORDS):
        writer.ping()
        texts = read_texts(writer.graph, writer.corpus, documents[run])
        for document, text in zip(documents[run], texts, strict=True):
            yield sorted(
                colleagues.named_in(text, document.date, chambers[document.debate]) - {document.speaker}
            )
        writer.progress("Finding whom speakers name", run.stop, len(documents))


def _scores(findings: Findings, graphs: Graphs, named: list[list[str]]) -> Iterator[Step]:
    """Of one period. Prominence is the joined score, plus what it borrows from kindred topics."""
    everyone = sorted({speaker for part, _ in graphs for speaker in part.speakers})
    column = {speaker: place for place, speaker in enumerate(everyone)}
    columns = [[column[speaker] for speaker in part.speakers] for part, _ in graphs]
    own, recognised = sparse.lil_array((len(graphs), len(everyone))), []
    for number, (part, mavens) in enumerate(graphs):
        namings = ((findings.documents[row].speaker, who) for row in part.rows for who in named[row])
        recognised.append(recognition(part.speakers, namings))
        own[[number], columns[number]] = joined(mavens.rankings["speech"].score, recognised[-1])
    substantive = np.array([not part.topic.procedural for part, _ in graphs])
    weights, own = kinship(_centroids(findings, graphs), substantive) + np.eye(len(graphs)), own.tocsr()
    for number, (part, _) in enumerate(graphs):
        prominence = (weights[number] @ own)[columns[number]]
        yield from stored_scores(
            part, recognition=recognised[number], prominence=prominence / prominence.sum()
        )


def _centroids(findings: Findings, graphs: Graphs) -> sparse.csr_array:
    """Topics can only be compared by one idf, so this is the whole period's."""
    counts = findings.terms.matrix
    idf = inverse_document_frequency(counts[np.concatenate([part.rows for part, _ in graphs])])
    means = (unit_vectors(counts[part.rows], idf).mean(axis=0) for part, _ in graphs)
    return sparse.vstack([sparse.csr_array(mean[None]) for mean in means], format="csr")
