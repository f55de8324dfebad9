"""Both Senates, in memory, beside the first paper."""

import numpy as np
import pytest

from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.pipeline.compute import compute
from mavenrank.pipeline.memory_source import MemorySource
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.workers import open_workers
from mavenrank_loaders.files.walk import visits
from mavenrank_loaders.reading import ReadOptions
from mavenrank_loaders.registry import format_of
from tests.support.obvious_scores import speaker_scores

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def senate(shared_data):
    sources = (visit.source for visit in visits(shared_data / "us-senate"))
    return MemorySource(
        (record for one in sources for record in format_of(one).read(one, ReadOptions())), "en"
    )


@pytest.fixture(scope="module")
def results(senate):
    with open_workers() as workers:
        return compute(senate, Parameters("us-senate"), workers)


def graph_of(results, topic, period="106"):
    return next(
        graph for graph in results.graphs if (graph[0].topic.name, graph[0].period) == (topic, period)
    )


def test_porter_reproduces_figure_1(senate):
    [text] = senate.texts_of([one for one in senate.documents() if one.debate == "105-kohl-wi-19970714-1"])
    stems = " ".join(filter(None, Stemmer.of("en", "porter").stems(words(text))))
    assert stems.startswith(
        "mr presid a the rank democrat on the antitrust subcommitte let me tell you why i"
    )
    assert "mr klein nomin why he i a good choic for the job and why we ought to confirm him todai" in stems
    assert "clerk for the u court of appeal" in stems
    assert "wa in the late 1970 nor anticonsum" in stems
    assert "we can't afford" in stems


@pytest.mark.parametrize("topic", ["Abortion", "Energy"])
def test_scores_match_the_dense_solution(senate, results, topic):
    stems = Stemmer.of("en").stems
    graphs = [graph_of(results, topic, period) for period in ("105", "106")]
    documents = [results.documents[row] for part, _ in graphs for row in part.rows]
    said = [(topic, one.period, one.speaker, stems(words(*senate.texts_of([one])))) for one in documents]
    found = {
        (topic, part.period, granularity, speaker): score
        for part, mavens in graphs
        for granularity, ranking in mavens.rankings.items()
        for speaker, score in zip(part.speakers, ranking.score, strict=True)
    }
    assert found == pytest.approx(speaker_scores(said), abs=1e-11)


def test_abortion_is_as_in_the_paper(results):
    def idf_of_abort(topic):
        part, _ = graph_of(results, topic)
        return part.idf[part.columns == results.terms.stems.index("abort")].item()

    part, mavens = graph_of(results, "Abortion")
    top = [part.speakers[speaker] for speaker in np.argsort(mavens.rankings["speech"].rank)[:5]]
    assert all(any(name in speaker for speaker in top) for name in ("santorum", "boxer"))
    assert idf_of_abort("Abortion") < 0.5
    assert idf_of_abort("Taxes") > 5
