"""Contrast and emphasis on a made-up chamber, through the three interfaces."""

import io
import re
from xml.etree import ElementTree

import pandas as pd
import pytest

import mavenrank
from mavenrank.errors import InvalidRequestError
from tests.support.two_parties import speeches

SAID = speeches().assign(words=lambda frame: frame["text"].str.split().str.len())


@pytest.fixture(scope="module")
def chamber(graph, settings, new_corpus, tmp_path_factory):
    corpus, file = (
        mavenrank.Corpus(graph, new_corpus(), settings, warn=False),
        tmp_path_factory.mktemp("two") / "a.csv",
    )
    speeches().to_csv(file, index=False)
    corpus.load(file)
    corpus.analyze()
    return corpus


def by_term(answer):
    return {item.term.lower(): item for item in answer.items}


def uses(text, rows):
    return rows["text"].str.count(text, re.IGNORECASE).sum()


def test_a_partys_phrase_is_marked_and_a_members_pet_word_is_not(chamber):
    answer, red = chamber.contrast("red", "Blue"), SAID[SAID["party"] == "Red"]
    found = by_term(answer)
    assert found["fair wages"].z > 2 < -found["red tape"].z
    assert (found["frankly"].z > 2, found["frankly"].marked) == (True, False)
    assert (found["fair wages"].uses_a, answer.a.words) == (uses("fair wages", red), red["words"].sum())
    assert found["fair wages"].rate_a == pytest.approx(1e5 * len(red) / red["words"].sum())
    assert {"fair wages", "red tape"} <= by_term(chamber.contrast(marked=True)).keys() - {"wages", "frankly"}
    assert by_term(chamber.contrast("Blue", "Red"))["fair wages"].z == pytest.approx(-found["fair wages"].z)
    assert chamber.contrast("Red").b.words == SAID["words"].sum() - red["words"].sum()


def test_the_later_time_is_positive_and_speakers_are_compared_across_debates(chamber):
    first = chamber.contrast(at="2021-03-01").items[0]
    assert (first.term, first.z > 0, first.marked, first.uses_b) == ("Drought", True, True, 0)
    answer = chamber.contrast("Member Dx", by="speaker")
    assert (answer.clustered_by, by_term(answer)["frankly"].marked) == (["debate"], True)
    with pytest.raises(InvalidRequestError, match="two groups or of two times"):
        chamber.contrast("Red", "Blue", at="2021-03-01")


@pytest.mark.parametrize("on", [{"topic": "Ferries"}, {"about": "ferries"}])
def test_a_topic_or_a_subject_narrows_contrasts_and_clouds(chamber, on):
    words = SAID.query("topic == 'Ferries' and party == 'Red'")["words"].sum()
    assert chamber.contrast("Red", "Blue", **on).a.words == words
    assert chamber.cloud(party="Red", **on).words == words


def test_speeches_that_name_a_subject_in_passing_are_noted_and_can_be_left_out(chamber):
    red = SAID[SAID["party"] == "Red"]
    named = red["text"].str.count("Rents")
    wide, narrow = (chamber.contrast("Red", "Blue", about="rents", in_passing=each) for each in (True, False))
    assert wide.a.words == red["words"][named > 0].sum() > narrow.a.words == red["words"][named > 1].sum()
    assert [sum("in passing" in note for note in each.notes) for each in (wide, narrow)] == [1, 0]


def test_a_term_opens_the_sentences_that_were_counted_on_both_sides(chamber):
    counted = by_term(chamber.contrast("Red", "Blue"))["fair wages"]
    found = chamber.contrast("Red", "Blue", term="fair wages", limit=4)
    assert found.total == counted.uses_a + counted.uses_b
    assert [(use.side, use.party, use.sentence) for use in found.items] == [
        ("a", "Red", "Fair wages."),
        ("b", "Blue", "Fair wages."),
    ] * 2
    assert chamber.contrast("Red", "Blue", term="fair wages", side="b").total == counted.uses_b
    assert "not among the terms" in chamber.contrast(term="unheard of").notes[0]


def test_emphasis_is_a_groups_share_over_the_chambers(chamber):
    answer = chamber.emphasis()
    on_work = SAID["words"] * (SAID["topic"] == "Work")
    share = on_work.groupby(SAID["party"]).sum() / SAID.groupby("party")["words"].sum()
    [first] = [item for item in answer.items if item.group == "Red" and item.low > 1]
    assert (first.topic.name, first.marked) == ("Work", True)
    assert first.ratio == pytest.approx(share["Red"] / (on_work.sum() / SAID["words"].sum()))
    assert all(item.low < item.ratio < item.high for item in answer.items)
    assert "too few words" in answer.notes[0] and "Tiny" not in {item.group for item in answer.items}
    for narrowed in (
        chamber.emphasis(topic="Work", party="Red"),
        chamber.emphasis(about="work", party="Red"),
    ):
        assert [item.ratio for item in narrowed.items] == [pytest.approx(first.ratio)]


def test_a_change_sets_the_later_ratio_against_the_earlier(chamber):
    on = {"topic": "Work", "party": "Red"}
    before, after = (chamber.emphasis(**on, period=year).items[0].ratio for year in (2020, 2021))
    for answer in (chamber.emphasis(**on, at="2021-01-01"), chamber.emphasis(**on, against=2020)):
        [item] = answer.items
        assert (item.ratio, item.change.ratio) == pytest.approx((after, after / before))
        assert not item.change.marked


def test_too_few_words_or_no_dates_get_a_sentence_and_no_numbers(chamber, graph, settings, corpus, tmp_path):
    for answer in (
        chamber.contrast("Red", "Tiny"),
        chamber.contrast(about="zebra"),
        chamber.emphasis(party="Tiny"),
    ):
        assert (answer.items, "too few words" in answer.notes[0]) == ([], True)
    undated = mavenrank.Corpus(graph, corpus, settings, warn=False)
    speeches().drop(columns="date")[:48].to_csv(tmp_path / "a.csv", index=False)
    undated.load(tmp_path)
    for answer in (undated.contrast(at="2021-01-01"), undated.emphasis(about="work", at="2021-01-01")):
        assert (answer.items, answer.notes[0]) == (
            [],
            "These speeches have no dates, so two times cannot be compared.",
        )


@pytest.mark.slow
def test_tables_and_figures_over_rest_and_on_the_command_line(chamber, client, cli, tmp_path):
    def get(route, **asked):
        return client.get(f"corpora/{chamber.name}/{route}", params=asked).raise_for_status()

    drawn = set(ElementTree.fromstring(get("contrast/figure", a="Red", b="Blue").content).itertext())
    assert {"Fair wages", "Red tape"} <= drawn - {"Frankly"} == drawn
    assert "Work" in get("emphasis/figure", at="2021-01-01").text
    assert "too few words" in get("contrast/figure", a="Red", b="Tiny").text
    for name, column in (("contrast", "z"), ("emphasis", "ratio")):
        expected = [item[column] for item in get(name).json()["items"]]
        assert pd.read_csv(io.BytesIO(get(f"{name}/table").content))[column].tolist() == pytest.approx(
            expected
        )
        assert [item[column] for item in cli.json(name, "--corpus", chamber.name)["items"]] == expected
    files = chamber.report(tmp_path, topic="Work").files
    assert [
        len([each for each in files if each.startswith(name)]) for name in ("contrast/", "emphasis/")
    ] == [3, 3]
