import csv
import io
from collections import Counter

import pytest

from mavenrank.corpus import Corpus
from mavenrank.errors import InvalidRequestError, NotComputedError
from tests.support import planted_phrases as planted

pytestmark = pytest.mark.slow

SAID = planted.planted_debates(0)
LADDER, SHIELD = planted.TAKE_OFFS


def analysed(graph, settings, name, path, extras=("phrases",)):
    corpus = Corpus(graph, name, settings, warn=False)
    corpus.load(path, language="en")
    corpus.analyze("given", extras=extras)
    return corpus


@pytest.fixture(scope="module")
def house(graph, settings, new_corpus, tmp_path_factory):
    path = planted.write_debates(tmp_path_factory.mktemp("planted") / "speeches.csv", SAID)
    return analysed(graph, settings, new_corpus(), path)


def names(answer):
    return [item.phrase for item in answer.items]


def test_each_phrase_has_its_first_speaker_sentence_and_followers(house):
    answer = house.phrases()
    assert sorted(names(answer)) == sorted(planted.TAKE_OFFS)
    for item in answer.items:
        (day, surname), use = planted.TAKE_OFFS[item.phrase], item.take_off
        uses = [each for each in SAID if item.phrase in each.text]
        followers = {each.speaker for each in uses if each.day > day} - {planted.SURNAMES.index(surname)}
        assert (use.speaker.name, use.date, item.earlier_uses) == (f"Alex {surname}", planted.date_of(day), 0)
        assert [use.sentence[mark.start : mark.end] for mark in use.marks] == [item.phrase]
        assert item.followers == len(followers)
        assert {each.party.name: each.followers for each in item.parties} == Counter(
            planted.PARTIES[who % 3] for who in followers
        )
        assert item.first_day_speakers == len({each.speaker for each in uses if each.day == day})
        assert bool(item.remark) == (item.first_day_speakers >= 3)
        months = Counter(planted.date_of(each.day).replace(day=1) for each in uses)
        assert item.courses[0].speeches == [months[month] for month in answer.months]
    assert "in this record" in answer.notes[0]


def test_filters_choose_by_the_take_off(house):
    assert names(house.phrases(speaker="Marshton")) == names(house.phrases(until="2020-12-31")) == [LADDER]
    assert names(house.phrases(party="Blue")) == names(house.phrases(topic="Floods")) == [SHIELD]
    assert house.phrases(party="Green").reason == "No phrase took off in this part of the record."


def test_a_crossing_has_both_sentences_and_its_lag(house):
    [item] = house.phrases(crossed=True).items
    crossing = item.crossing
    assert (item.phrase, crossing.source.name, crossing.target.name) == (planted.CROSSING, "Red", "Blue")
    assert (crossing.early.party, item.take_off.party) == ("Red", "Blue")
    assert crossing.lag == (item.take_off.date - crossing.early.date).days > 250
    assert [house.phrases(crossed=True, party=party).total for party in planted.PARTIES] == [1, 1, 0]


def test_rest_and_the_command_give_the_same_and_write_files(house, client, cli, tmp_path):
    url = f"/corpora/{house.name}/phrases"
    assert client.get(url).json()["items"] == cli.json("phrases", "--corpus", house.name)["items"]
    rows = list(
        csv.DictReader(io.StringIO(client.get(f"{url}/table?format=csv").content.decode("utf-8-sig")))
    )
    assert [row["Phrase"] in row["Sentence"] for row in rows] == [True, True]
    printed = cli("phrases", "--crossed", "--corpus", house.name, "-o", tmp_path / "crossed.svg").stdout
    assert "from Red to Blue" in printed
    assert "Red to Blue" in (tmp_path / "crossed.svg").read_text()


def test_a_report_has_the_take_offs_and_the_crossings(house, tmp_path):
    house.report(tmp_path)
    assert LADDER in (tmp_path / "phrases/overall.csv").read_text(encoding="utf-8")
    assert planted.CROSSING in (tmp_path / "phrases/overall-crossed.svg").read_text(encoding="utf-8")


def test_topics_between_dates_say_which_were_busier(house, cli):
    since, until = planted.date_of(70), planted.date_of(74)
    floods = house.topics(since=since, until=until).items[0]
    words = Counter()
    for each in SAID:
        words[70 <= each.day < 75, 70 <= each.day < 80 and each.debate % 3 < 2] += len(
            each.text.replace("-", " ").split()
        )
    assert (floods.name, floods.debates, floods.words) == ("Floods", 10, words[True, True])
    assert floods.usual_share == pytest.approx(
        words[False, True] / (words[False, True] + words[False, False])
    )
    assert "Floods" in cli("topics", "--since", since, "--until", until, "--corpus", house.name).stdout
    assert house.topics(since="2030-01-01").notes == ["Nobody spoke between these dates."]
    assert {topic.ratio for topic in house.topics(since="2000-01-01").items} == {None}
    with pytest.raises(InvalidRequestError):
        house.topics(occasion="debate")


def test_phrases_go_with_their_analysis(graph, settings, corpus, cypher, tmp_path):
    def stored():
        return cypher("MATCH (p:Phrase {corpus: $name}) RETURN count(p) AS count", name=corpus)[0]["count"]

    house = analysed(graph, settings, corpus, planted.write_debates(tmp_path / "speeches.csv", SAID))
    assert stored() == 3
    house.analyze("given", escape=0.2, extras=["phrases"])
    assert stored() == 3
    planted.write_debates(
        tmp_path / "speeches.csv", [each._replace(text=each.text.replace(SHIELD, "bad")) for each in SAID]
    )
    house.load(tmp_path / "speeches.csv")
    assert house.phrases().stale
    assert names(house.phrases()) == [LADDER]
    house.drop()
    assert stored() == 0


@pytest.mark.parametrize(("dated", "reason"), [(True, "too short"), (False, "no dates")])
def test_a_short_or_undated_corpus_gets_a_sentence(graph, settings, corpus, tmp_path, dated, reason):
    house = analysed(
        graph, settings, corpus, planted.write_debates(tmp_path / "few.csv", SAID[:24], dated), ()
    )
    with pytest.raises(NotComputedError):
        house.phrases()
    house.analyze(extras=["phrases"])
    answer = house.phrases()
    assert reason in answer.reason
    assert (answer.items, answer.months) == ([], [])


def test_nobody_is_credited_where_the_order_of_a_day_is_unknown(graph, settings, corpus, tmp_path):
    path = planted.write_debates(tmp_path / "speeches.csv", SAID, numbered=False)
    house = analysed(graph, settings, corpus, path)
    [item] = house.phrases(until="2020-12-31").items
    assert item.take_off.rivals
    assert LADDER not in names(house.phrases(speaker=item.take_off.speaker.id))
