"""Topics survive new sittings, new fits and the user's corrections."""

import pandas as pd
import pytest

import mavenrank
from mavenrank.errors import InvalidRequestError
from mavenrank_loaders.errors import InputError
from tests.stores.restoring import ANSWERS, restore

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def house(settings, graph, corpus):
    with mavenrank.connect(corpus, settings) as house:
        yield house


@pytest.fixture
def sit(house, planted, tmp_path):
    """Loads a day on which each of these subjects has a debate."""

    def sit(day, subjects, each=10):
        rows = [
            (f"Member {'ABCDEFGHIJKLMNOPQRSTUVWXYZ'[seat]}son", text, subject, f"2024-05-{day:02}")
            for subject in subjects.split()
            for seat, text in enumerate(
                text for text, own in zip(*planted(each, seed=day), strict=True) if own == subject
            )
        ]
        path = tmp_path / f"day-{day}.csv"
        pd.DataFrame(rows, columns=["speaker", "text", "debate", "date"]).to_csv(path, index=False)
        house.load(path)

    return sit


def homes(house):
    """The topic of each document, with its debate's title."""
    return {
        document.id: (document.debate.title, topic.id)
        for topic in house.topics().items
        if topic.documents
        for document in house.documents(topic.id, limit=None).items
    }


def ids(house):
    """The one topic of each subject."""
    pairs = set(homes(house).values())
    assert len(pairs) == len(dict(pairs))
    return dict(pairs)


@pytest.mark.slow
def test_a_refresh_keeps_documents_ids_and_names_and_adds_a_new_subject(house, sit):
    sit(1, "schools harbour farms", each=15)
    assert house.analyze().topics_account is None
    before, known = homes(house), ids(house)
    house.topics_rename(known["farms"], "Farming")
    sit(2, "farms clinics")
    report = house.analyze()
    assert not report.chose_topics
    assert "New documents given a topic: 20. New topics: 4 (" in report.topics_account
    assert homes(house).items() > before.items()
    assert ids(house) == known | {"clinics": "4"}
    assert house.top("Farming").topic.id == known["farms"]
    assert not house.analyze().changed

    assert "as asked. 4 of the 4 earlier ones live on" in house.analyze("auto").topics_account
    assert ids(house) == known | {"clinics": "4"}
    assert not house.analyze("auto").changed


def test_a_doubled_corpus_is_fitted_anew_under_the_same_ids(house, sit):
    sit(1, "schools harbour", each=15)
    house.analyze()
    known = ids(house)
    house.topics_rename(known["harbour"], "Port")
    house.topics_mark(known["schools"])
    sit(2, "farms", each=20)
    assert not house.analyze().chose_topics
    sit(3, "farms clinics", each=20)
    report = house.analyze()
    assert report.chose_topics
    assert "has doubled" in report.topics_account
    assert ids(house) == known | {"farms": "3", "clinics": "4"}
    assert [topic.id for topic in house.topics().items if topic.procedural] == [known["schools"]]
    assert house.top("Port").topic.id == known["harbour"]


@pytest.mark.slow
def test_names_and_merges_outlast_other_topics_until_they_are_reset(house, sit, saved):
    sit(1, "schools harbour farms clinics")
    house.analyze()
    known = ids(house)
    house.topics_rename(known["schools"], "Services")
    assert house.topics_merge("Services", known["clinics"]).topics == 3
    together = known | {"clinics": known["schools"]}
    assert ids(house) == together
    assert sum(item.score for item in house.top("Services", limit=None).items) == pytest.approx(1)
    sit(2, "clinics")
    for choice in (None, "auto"):
        house.analyze(choice)
        assert ids(house) == together
    house.analyze(saved("id,name,seeds\n1,Grain,wheat; farmers; cattle\n"))
    assert [topic.name for topic in house.topics().items] == ["Grain", "Other"]
    house.analyze("auto")
    assert ids(house) == together
    assert house.top("Services").topic.id == known["schools"]

    house.topics_reset()
    assert ids(house)["clinics"] != ids(house)["schools"]
    assert "Services" not in [topic.name for topic in house.topics().items]


def test_a_schemes_topics_are_kept_and_stay_merged(house, sit, saved):
    sit(1, "schools harbour farms")
    scheme = "id,seeds,committees\nf,wheat; cattle,A\ns,pupils; exams,B\nh,ships; docks,\nc,nurses; wards,\n"
    house.analyze(path := saved(scheme))
    house.topics_merge("f", "s")
    sit(2, "schools clinics")
    assert not house.analyze().chose_topics
    assert ids(house) == {"farms": "f", "schools": "f", "harbour": "h", "clinics": "c"}
    path.write_text(scheme + "x,spaceships,\n")
    assert "scheme has changed" in house.analyze().topics_account
    assert ids(house)["schools"] == "f"


def test_curating_explains_what_it_refuses(house, sit, cli):
    sit(1, "schools harbour")
    house.analyze()
    done = cli("topics", "--corpus", house.name, "rename", "1", "Ports")
    assert done.stdout == "Topic 1 is named Ports, and is not procedural.\n"
    assert "Ports" in cli("topics", "--corpus", house.name).stdout
    for name, cause in [("ports", "already means the topic 1"), ("1", "already"), (" ", "cannot be")]:
        with pytest.raises(InvalidRequestError, match=cause):
            house.topics_rename(2, name)
    with pytest.raises(InvalidRequestError, match="two or more different"):
        house.topics_merge(1, "Ports")


def test_a_blind_sample_is_read_back_as_a_spreadsheet_saves_it(house, sit, tmp_path):
    sit(1, "schools harbour", each=15)
    sit(2, "harbour", each=15)
    house.analyze()
    known, path = ids(house), tmp_path / "sample.csv"
    sample = house.topics_check(output=path, per_topic=10, seed=1)
    assert sample == house.topics_check(seed=1) != house.topics_check(seed=2)
    with pytest.raises(InvalidRequestError, match="may hold your labels"):
        house.topics_check(output=path)
    with pytest.raises(InputError, match="no row has a topic yet"):
        house.topics_check(path)

    frame = pd.read_csv(path, dtype=str)
    assert list(frame.debate) not in (sorted(frame.debate), sorted(frame.debate, reverse=True))
    frame["topic"] = frame.debate.map(known)
    first, second, third = frame.index[frame.debate == "schools"][:3]
    frame.loc[[first, second, third], "topic"] = [house.top(known["harbour"]).topic.name.upper(), "None", ""]
    frame.to_csv(path, sep=";", index=False, encoding="cp1252")
    check = house.topics_check(path)
    harbour, schools = check.items
    assert (harbour.agreed, harbour.labelled, schools.agreed, schools.labelled) == (10, 10, 7, 9)
    assert (harbour.low, schools.low, schools.high) == pytest.approx((0.7225, 0.4526, 0.9368), abs=1e-4)
    assert (harbour.confused_with, schools.confused_with) == (None, harbour.topic)
    assert check.overall.share == pytest.approx(2 / 3 + 7 / 9 / 3)

    frame.assign(topic="ships?").to_csv(path, index=False)
    with pytest.raises(InputError, match=r"line 2: 'ships\?' is no topic"):
        house.topics_check(path)


@pytest.mark.slow
def test_twenty_bundestag_sittings_keep_their_topics_with_two_more(house, bundestag_sittings):
    files = sorted(bundestag_sittings(22).rglob("*.xml"))
    house.load(*files[:20])
    house.analyze()
    before, names = homes(house), {topic.id: topic.name for topic in house.topics().items}
    house.load(*files[20:])
    assert not house.analyze().chose_topics
    assert homes(house).items() > before.items()
    assert names.items() <= {topic.id: topic.name for topic in house.topics().items}.items()


@pytest.mark.slow
def test_a_version_1_store_keeps_its_topics_and_can_be_curated(graph, new_corpus, settings, cypher, tmp_path):
    names = {old: new_corpus() for old in ANSWERS}
    claims = restore(graph, names)
    cypher("MATCH (claim:MyClaim) WHERE elementId(claim) IN $ids DETACH DELETE claim", ids=[*claims.values()])
    path = tmp_path / "more.csv"
    path.write_text("speaker,text,debate,date\nZed Young,The bridge is cheaper.,Tolls,2031-01-05\n")
    with mavenrank.connect(names["table"], settings) as house:
        before = homes(house)
        house.topics_rename(1, "Everything")
        house.load(path)
        assert not house.analyze().chose_topics
        assert [(topic.id, topic.name) for topic in house.topics().items] == [("1", "Everything")]
        assert house.topics().items[0].documents == len(before) + 1
        assert house.analyze(1).chose_topics


def test_after_an_unload_a_subjects_id_is_not_given_to_another(house, sit, tmp_path):
    sit(1, "schools harbour", each=20)
    sit(2, "farms")
    house.analyze()
    known = ids(house)
    assert known.pop("farms") == "3"
    house.unload("day-2.csv")
    assert not house.analyze().chose_topics
    assert ids(house) == known
    path = tmp_path / "day-1.csv"
    pd.read_csv(path)[1:].to_csv(path, index=False)
    house.load(path, on_conflict="replace")
    sit(3, "clinics")
    assert not house.analyze().chose_topics
    assert ids(house) == known | {"clinics": "4"}
