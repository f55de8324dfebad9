import pytest

from mavenrank.analysis.topics.records import SpeechLabel
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.choose import needs_speeches
from mavenrank_loaders.errors import InputError

TEXTS = ["one", "two", "three"]
SPEECHES = [
    [SpeechLabel("s1", "1", None, 30), SpeechLabel("s2", "2", None, 10)],
    [SpeechLabel("s3", "3", None, 5)],
    [SpeechLabel("s4", "4", None, 5)],
]


def labelled(*documents, source=None):
    return [[SpeechLabel("s", source, label, words) for label, words in row] for row in documents]


def test_shares_of_words_decide_and_a_tie_goes_to_the_lowest_number(choose):
    speeches = labelled([("10", 30), ("2", 5), ("2", 5)], [("10", 5), ("2", 5)], [(None, 90), ("10", 10)])
    found = choose("given", TEXTS, speeches=speeches)
    assert found.names == ["10", "2", "10"]
    assert found.probability.tolist() == [0.75, 0.5, 0.1]


def test_nothing_is_dropped_or_moved(choose):
    found = choose(
        "given", ["tax", "tax", ""], speeches=labelled([("A/b", 1)], [(None, 1)], [("Unassigned", 0)])
    )
    assert found.names == ["A/b", "Unassigned-2", "Unassigned"]
    assert len({topic.id for topic in found.topics}) == 3


def test_letter_case_does_not_split_a_topic(choose):
    found = choose("given", TEXTS, speeches=labelled([("Health", 1)], [("HEALTH", 1)], [("Health", 1)]))
    assert [(topic.id, topic.name) for topic in found.topics] == [("Health", "Health")]


def test_parlamints_labels_get_its_ids(choose):
    speeches = labelled([("Health", 1)], [("Other", 1)], [("Health", 1)], source="ParlaMint-XX_2020.u1")
    found = choose("given", TEXTS, speeches=speeches)
    assert [(topic.id, topic.procedural) for topic in found.topics] == [("healt", False), ("other", True)]


def test_given_needs_labels(choose):
    with pytest.raises(InvalidRequestError, match="No speech"):
        choose("given", TEXTS, speeches=SPEECHES)


@pytest.mark.parametrize(
    ("text", "names", "probability"),
    [
        ("document,topic,words\nd0,A,5\nd1,B,5\n", ["A", "B", "Unassigned"], 1),
        ("speech_id,label\ns1,A\ns2,B\ns3,B\ns4,B\nchair,C\n", ["A", "B", "B"], 0.75),
        (
            ",id,Document,Topic,Name,Probability\n0,1,t,0,0_tax,0\n1,2,t,1,1_war,1\n2,3,t,1,1_war,1\n3,4,t,-1,-1_a,0\n",
            ["0_tax", "1_war", "Unassigned"],
            0.75,
        ),
        (
            "docnum,Topic1,Topic2,id,topic\n1,0.4,0.6,1,x\n2,1,0,2,x\n3,0.5,0.5,3,x\n4,1e-3,0.999,4,x\n",
            ["Topic 1", "Topic 1", "Topic 2"],
            0.55,
        ),
        (
            "id,topic,0,1\nd0,1,0.1,0.6\nd1,-1,0.2,0.1\nd2,0,0.9,0\n",
            ["Topic 1", "Unassigned", "Topic 0"],
            0.6,
        ),
        ("document,topic,gamma\nd0,1,.2\nd1,1,.7\nd0,2,.8\nd1,2,.3\n", ["2", "1", "Unassigned"], 0.8),
        ("id;Tax;War\nd0;0,3;0,7\nd1;90%;10%\nd2;;\n", ["War", "Tax", "Unassigned"], 0.7),
    ],
    ids=["documents", "speeches", "bertopic", "stm", "bertopic-wide", "tidytext", "spreadsheet"],
)
def test_files_of_labels_and_probabilities(choose, saved, text, names, probability):
    assert needs_speeches(str(saved(text)))
    found = choose(saved(text), TEXTS, speeches=SPEECHES)
    assert found.names == names
    assert found.probability[0] == pytest.approx(probability)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (",V1,V2\n1,0.5,0.5\n", "needs a column for id.*Labels need the columns"),
        ("id,topic\nx,A\ny,B\n1,B\n", "lacks 2 of its 3 ids, such as 'x'"),
        ("id,topic\n1,A\n1,B\n", "line 3: the id '1' has another topic"),
        ("id,topic\n1,A\n,B\n", "line 3: this row has no id"),
        ("id,topic\n1,-1\n", "gives no row a topic"),
        ("id,Topic1,Topic2\n1,0.5,7\n", "'7' in the column 'Topic2' is not a probability"),
        ("id,Topic1,Topic2\n1,0.9,0.9\n", "add up to 1.80"),
    ],
)
def test_a_faulty_file_is_explained(choose, saved, text, cause):
    with pytest.raises(InputError, match=cause):
        choose(saved(text), TEXTS, speeches=SPEECHES)


def test_a_source_id_that_several_documents_share_is_not_guessed(choose, saved):
    with pytest.raises(InputError, match="several documents"):
        choose(saved("id,topic\n7,A\n"), TEXTS, speeches=labelled(*[[(None, 1)]] * 3, source="7"))
