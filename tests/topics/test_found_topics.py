import random
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from sklearn.metrics import silhouette_samples
from sklearn.utils.extmath import randomized_svd

from mavenrank.analysis.text.words import Stemmer
from mavenrank.analysis.topics.clusters import principal_axes, silhouettes
from mavenrank.analysis.topics.extension import extend_topics
from mavenrank.analysis.topics.records import ChosenTopic
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import Occasions
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.lasting_ids import signature
from mavenrank.pipeline.topics.naming import with_fitting_names
from mavenrank.words.counting import term_counts
from mavenrank.words.numbered import Words
from mavenrank_loaders.ids import digest
from tests.topics.conftest import SUBJECTS


@pytest.mark.parametrize("spec", ["auto", 4])
@pytest.mark.parametrize("each", [8, 15, 100])
def test_planted_topics_are_found_and_named_by_their_words(choose, planted, spec, each):
    texts, subjects = planted(each)
    found = choose(spec, texts)
    assert len(set(zip(found.names, subjects, strict=True))) == len(found.topics) == 4
    assert [topic.id for topic in found.topics] == ["1", "2", "3", "4"]
    for name, subject in set(zip(found.names, subjects, strict=True)):
        elsewhere = " ".join(text for text, other in zip(texts, subjects, strict=True) if other != subject)
        assert all(word in " ".join(texts).split() and word not in elsewhere for word in name.split(", "))


@pytest.mark.parametrize("in_debates", [False, True])
def test_procedure_is_kept_apart_marked_and_last(choose, planted, in_debates):
    texts, subjects = planted(remarks=40)
    debates = [
        random.Random(at).choice(["farms", "schools"]) if s == "procedure" else s
        for at, s in enumerate(subjects)
    ]
    found = choose("auto", texts, debates=debates if in_debates else None)
    flags = [found.topics[number].procedural for number in found.winner]
    assert flags == [subject == "procedure" for subject in subjects]
    assert [topic.procedural for topic in found.topics[:5]] == [False] * 4 + [True]


def test_a_corpus_of_short_texts_is_not_procedure(choose):
    found = choose(2, ["wheat harvest", "harvest wheat prices", "exams pupils", "pupils exams today"])
    assert not any(topic.procedural for topic in found.topics)
    assert found.winner[0] == found.winner[1] != found.winner[2] == found.winner[3]


def test_the_order_of_the_documents_does_not_matter(choose, planted):
    texts, _ = planted(remarks=10)
    ids = [f"d{number}" for number in range(len(texts))]
    order = random.Random(1).sample(range(len(texts)), len(texts))
    first = choose(7, texts, ids=ids)
    second = choose(7, [texts[at] for at in order], ids=[ids[at] for at in order])
    assert first.topics == second.topics
    assert np.array_equal(first.winner[order], second.winner)
    assert np.array_equal(first.probability[order], second.probability)


@pytest.mark.parametrize("around", ["dates", "debates"])
def test_a_vague_document_follows_its_day_and_its_debate(choose, planted, around):
    texts, subjects = planted()
    day = {subject: f"20{number}0-01-01" for number, subject in enumerate(sorted(set(subjects)))}
    found = choose(4, [*texts, "we", "we"], **{around: [day[s] for s in [*subjects, "farms", "harbour"]]})
    assert found.names[-2:] == [found.names[subjects.index(s)] for s in ("farms", "harbour")]


def test_speakers_do_not_name_topics(choose, planted):
    texts, subjects = planted()
    texts = [text + " Quillfeather" * 9 * (s == "farms") for text, s in zip(texts, subjects, strict=True)]
    assert any("Quillfeather" in name for name in choose(4, texts).names)
    found = choose(4, texts, speakers=["Bea van Quillfeather"] * len(texts))
    assert not any("Quillfeather" in topic.keywords for topic in found.topics)


def test_names_and_keywords_are_words_that_people_would_write(choose, planted):
    texts, subjects = planted()
    more = " and NATO and Doppel-Wumms and 0,00056 and S-Bahn" * 5
    found = choose(4, [text + more * (s == "farms") for text, s in zip(texts, subjects, strict=True)])
    farms = found.topics[found.winner[subjects.index("farms")]]
    assert set(farms.name.split(", ")) == {"NATO", "Doppel-Wumms", "S-Bahn"}
    assert len(farms.keywords) == 10
    assert set(farms.keywords[3:]) <= set(SUBJECTS["farms"].split())


def test_a_topic_from_before_names_had_capitals_is_recognised_and_respelt():
    stemmer = Stemmer.of("en")
    terms = term_counts(Words.of(["for NATO and COVID-19 aid"], stemmer))
    old = ChosenTopic("1", "Procedure (nato, covid, aid)", ("nato", "covid", "aid"))
    new = replace(old, keywords=("NATO", "COVID-19", "aid"))
    assert signature(new) == sorted(digest(word, 6) for word in old.keywords)
    fitting = with_fitting_names([new, replace(new, name="nato, gone")], terms, stemmer)
    assert [each.name for each in fitting] == ["Procedure (NATO, COVID-19, aid)", ""]


@pytest.mark.parametrize(("most", "expected"), [(2, 2), (3, 3), (40, 4)])
def test_new_debates_become_topics_only_while_there_is_room(planted, most, expected):
    texts, subjects = planted()
    subject = np.unique(subjects, return_inverse=True)[1]
    counts = term_counts(Words.of(texts, Stemmer.of("en"))).matrix
    occasions, labels = Occasions(np.zeros_like(subject), subject), np.where(subject < 2, subject, -1)
    found, _ = extend_topics(
        counts, occasions, labels, np.zeros(2, bool), True, ModelSettings(most_topics=most)
    )
    assert len({0, 1, *found}) == expected


@pytest.mark.parametrize("seed", range(40))
def test_any_tiny_corpus_gets_distinct_topics_that_all_have_documents(choose, seed):
    dice = random.Random(seed)
    size = dice.choice([1, 2, 3, 5, 9, 35])
    texts = [
        " ".join(dice.choices(["tax", "war", "a", "7"], k=dice.choice([0, 0, 1, 30]))) for _ in range(size)
    ]
    count = dice.randint(1, size)
    for spec in ("auto", count):
        found = choose(spec, texts, dates=dice.choices([None, "0001-01-01", "9999-12-31"], k=size))
        assert set(found.winner) == set(range(len(found.topics)))
        assert len({topic.name for topic in found.topics}) == len(found.topics)
        assert ((found.probability > 0) & (found.probability <= 1)).all()
    assert len(found.topics) == count


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (0, "cannot be 0"),
        (-2, "cannot be -2"),
        (4, "corpus has 3"),
        ("us_senate", "neither"),
        ("", "neither"),
    ],
)
def test_an_impossible_request_is_explained(choose, spec, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        choose(spec, ["a", "b", "c"])


def test_short_turns_on_a_subject_are_neither_procedure_nor_named_by_small_words(choose, planted):
    texts, subjects = planted()
    speeches = [text * 4 for text, subject in zip(texts, subjects, strict=True) if subject == "farms"]
    dice = random.Random(0)
    turns = [
        "Madam Speaker, colleague, " + " ".join(dice.sample(dice.choice(speeches).split(), 90))
        for _ in range(60)
    ]
    found = choose("auto", speeches + turns)
    assert not any(topic.procedural for topic in found.topics)
    assert not {"the", "to", "and", "we"} & {word for topic in found.topics for word in topic.keywords}


def test_a_long_speech_is_not_procedure_for_opening_like_it(choose, planted):
    texts, _ = planted(remarks=40)
    nitrogen = "I move the motion to adjourn. " + " ".join(f"nitrogen{number}" for number in range(300))
    found = choose("auto", [*texts, nitrogen])
    assert found.topics[-1].procedural
    assert not found.topics[found.winner[-1]].procedural


def test_question_time_keeps_its_many_topics(choose, planted):
    texts, subjects = planted(each=20)
    debates = ["questions" if at % 3 == 0 else f"{subject}{at % 2}" for at, subject in enumerate(subjects)]
    found = choose("auto", texts, debates=debates)
    assert len(set(zip(found.names, subjects, strict=True))) == len(found.topics) == 4


@pytest.mark.parametrize("seed", range(5))
def test_silhouettes_are_those_of_all_squared_distances(seed):
    random = np.random.default_rng(seed)
    vectors = random.normal(size=(8, 3))[random.integers(0, 8, 40)]
    clusters = np.unique(np.append(vectors[1:, 0].round(), 9), return_inverse=True)[1]
    square = ((vectors[:, None] - vectors) ** 2).sum(axis=2)
    expected = silhouette_samples(square, clusters, metric="precomputed")
    assert silhouettes(vectors, clusters) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize(("shape", "count"), [((40, 300), 3), ((300, 40), 12), ((6, 6), 6), ((1, 9), 1)])
def test_principal_axes_are_those_of_scikit_learn(shape, count):
    matrix = sparse.csr_array(np.random.default_rng(0).poisson(1, shape).astype(float))
    expected = randomized_svd(matrix, count, random_state=0)[2]
    assert abs(principal_axes(matrix, count) @ expected.T) == pytest.approx(np.eye(count), abs=1e-9)
