"""The life of a phrase in made-up debates, against counts made with pandas."""

import datetime as dt
import random

import numpy as np
import pandas as pd
import pytest

from mavenrank.analysis.statistics.bursts import bursty_rates
from mavenrank.corpus import Corpus
from mavenrank.errors import NotFoundError
from mavenrank.render.figures import FigureFormat
from mavenrank.render.trend import trend_figure
from mavenrank.words.facts import speech_facts
from mavenrank.words.store import stored_words, words_folder

PARTIES = {"Ada Quill": "Red", "Bo Tarn": "Blue", "Cy Dunn": "Red", "Di Fenn": "Blue"}
FILLER = [f"{one}{other}" for one in ("bal", "cor", "dim") for other in "abcdfghkmnp"]
DAYS = [dt.date(2023, 1, 2) + dt.timedelta(weeks=week) for week in range(60)]


def made_up():
    """Bo says "sea wall" once. It takes off with Cy in the 41st week. Two say "weir" on one day."""
    draw, rows = random.Random(1), []
    for week, day in enumerate(DAYS):
        for title in ("Alpha", "Beta", "Gamma"):
            for speaker in PARTIES:
                said = " ".join(draw.choices(FILLER, k=draw.randint(8, 14))).capitalize() + "."
                if (week, title, speaker) in [(9, "Beta", "Bo Tarn"), (40, "Beta", "Cy Dunn")] or (
                    week > 40 and draw.random() < 0.7
                ):
                    said += " Build the sea wall now." + " Sea walls hold." * draw.randint(0, 2)
                said += " A weir." * (
                    (week, title, speaker) in [(5, "Alpha", "Di Fenn"), (5, "Beta", "Bo Tarn")]
                )
                rows.append((day, f"{title} {week}", speaker, PARTIES[speaker], "member", said))
    rows.append((DAYS[0], "Alpha 0", "Flo Reed", None, "chair", "The sea wall is not in order."))
    rows.append((DAYS[50], "Alpha 50", "Ed Lark", "Green", "member", "I like the sea wall."))
    rows.append((None, "Lost", "Ada Quill", "Red", "member", "An undated sea wall. Rust."))
    return pd.DataFrame(rows, columns=["date", "debate", "speaker", "party", "role", "text"])


TABLE = made_up()
COUNTED = TABLE[(TABLE["role"] != "chair") & TABLE["date"].notna()].assign(
    uses=TABLE["text"].str.lower().str.count("sea wall"), words=TABLE["text"].str.count(" ") + 1
)


@pytest.fixture(scope="module")
def house(graph, settings, new_corpus, tmp_path_factory):
    file = tmp_path_factory.mktemp("trend") / "talk.csv"
    TABLE.to_csv(file, index=False)
    corpus = Corpus(graph, new_corpus(), settings, warn=False)
    corpus.load(file, language="en")
    return corpus


@pytest.mark.parametrize(("by", "every"), [("party", "quarter"), ("speaker", "month"), ("party", "year")])
def test_the_rates_are_those_of_a_plain_count(house, by, every):
    table = COUNTED[COUNTED["party"] != "Green"]
    spans = pd.to_datetime(table["date"]).dt.to_period(every[0].upper())
    expected = table.groupby([by, spans])[["uses", "words"]].sum()
    items = house.trend("sea wall", by=by, every=every).items
    assert {(each.group, each.start, each.end): (each.uses, each.words) for each in items} == {
        (group, span.start_time.date(), span.end_time.date()): tuple(row)
        for (group, span), row in expected.iterrows()
    }
    assert all(each.low <= each.rate == 1e5 * each.uses / each.words < each.high for each in items)


def test_the_first_use_and_the_take_off_have_their_speakers_and_sentences(house):
    answer = house.trend("sea wall")
    assert [(use.speaker.name, use.date) for use in (answer.first, answer.take_off)] == [
        ("Bo Tarn", DAYS[9]), ("Cy Dunn", DAYS[40])
    ]  # fmt: skip
    assert (answer.first.sentence, str(answer.first.marks[0])) == ("Build the sea wall now.", "10:18")
    assert {group.name: group.first for group in answer.groups} == {
        "Blue": answer.first,
        "Red": answer.take_off,
    }


def test_dates_do_not_make_an_old_phrase_new(house):
    answer = house.trend("sea wall", since=DAYS[45])
    assert (answer.first.date, answer.take_off) == (DAYS[45], None)
    assert f"has it from {DAYS[9]}" in answer.verdict and f"took off on {DAYS[40]}" in answer.verdict


def test_nobody_is_called_first_on_a_day_whose_order_is_unknown(house):
    answer = house.trend("weir")
    assert answer.first.rivals == 1 and "or another" in answer.verdict
    assert house.trend("weir", speaker="Di Fenn").first.rivals == 0


def test_a_point_opens_as_many_sentences_as_it_counts(house):
    point = house.trend("sea wall").items[-1]
    said = house.sentences("sea wall", group=point.group, since=point.start, until=point.end, limit=None)
    assert len(said.items) == said.total == point.uses
    assert {use.party for use in said.items} == {point.group}
    assert {use.sentence for use in said.items} == {"Build the sea wall now.", "Sea walls hold."}
    assert {use.sentence[use.marks[0].start :][:8].lower() for use in said.items} == {"sea wall"}


def test_what_cannot_be_counted_gets_a_sentence_and_no_numbers(house):
    notes = " ".join(house.trend("sea wall").notes)
    assert "too few for a rate: Green" in notes and "Undated speeches are left out" in notes
    for words, options, reason in [
        ("sea wall", {"party": "green"}, "too few for a rate"),
        ("sea wall", {"since": "2030-01-01"}, "No speech fits"),
        ("rust", {}, "None of these speeches uses it"),
    ]:
        answer = house.trend(words, **options)
        assert reason in answer.verdict and (answer.items, answer.first) == ([], None)
    with pytest.raises(NotFoundError, match="grouping"):
        house.trend("sea wall", by="height")


@pytest.mark.slow
def test_undated_or_short_records_say_so_and_a_later_load_is_seen(graph, settings, corpus, tmp_path):
    house, early = Corpus(graph, corpus, settings, warn=False), COUNTED[COUNTED["date"] <= DAYS[9]]
    early[["debate", "speaker", "party", "text"]].to_csv(tmp_path / "undated.csv", index=False)
    house.load(tmp_path / "undated.csv", language="en")
    answer = house.trend("sea wall")
    assert "no dates" in answer.verdict and (answer.items, answer.first) == ([], None)
    house.unload("undated.csv")
    assert house.trend("sea wall").verdict == "No speech fits."
    early[list(TABLE)].to_csv(tmp_path / "early.csv", index=False)
    house.load(tmp_path / "early.csv", language="en")
    answer = house.trend("sea wall")
    assert "too few sitting days" in answer.verdict and answer.first.date == DAYS[9]


@pytest.mark.slow
def test_a_report_has_the_trend_of_each_subject(cli, demo, client, tmp_path):
    cli("report", tmp_path / "report", "--corpus", demo, "--about", "ferry")
    items = client.get(f"corpora/{demo}/trend?words=ferry").json()["items"]
    written = pd.read_csv(tmp_path / "report" / "trends" / "ferry.csv")
    assert written["uses"].tolist() == [each["uses"] for each in items]
    assert "First use" in (tmp_path / "report" / "trends" / "ferry.svg").read_text()


@pytest.mark.slow
def test_first_uses_in_the_bundestag(graph, settings, corpus, bundestag_sittings):
    house = Corpus(graph, corpus, settings, warn=False)
    house.load(bundestag_sittings(19))
    assert [str(house.trend(word).first) for word in ("Zeitenwende", "Freiheitsenergie")] == [
        "Anja Weisgerber (CDU/CSU), 2021-11-11", "Christian Lindner (FDP), 2022-02-27"
    ]  # fmt: skip
    scholz = house.sentences("Zeitenwende", since="2022-02-27").items[0]
    assert (scholz.speaker.name, scholz.sentence[:30]) == ("Olaf Scholz", "Der 24. Februar 2022 markiert ")
    assert house.trend("Wirtschaftswende").first is None


def test_a_damaged_file_of_facts_is_made_anew(house, graph, settings):
    stored = stored_words(graph, house.name, settings.home)
    before = speech_facts(graph, house.name, None, stored)
    speech_facts(graph, house.name, settings.home, stored)
    [file] = words_folder(settings.home, house.name).glob("facts*")
    content = file.read_bytes()
    file.unlink()
    file.write_bytes(content[:-9] + b"damaged!!")
    assert (speech_facts(graph, house.name, settings.home, stored).order == before.order).all()
    assert file.read_bytes() == content


@pytest.mark.slow
def test_the_three_interfaces_agree(house, client, cli, tmp_path):
    answer = house.trend("sea wall", every="quarter")
    served = client.get(
        f"corpora/{house.name}/trend", params={"words": "sea wall", "every": "quarter"}
    ).json()
    assert served["items"] == answer.model_dump(mode="json")["items"]
    cli("trend", "sea wall", "--every", "quarter", "--corpus", house.name, "-o", tmp_path / "trend.csv")
    assert pd.read_csv(tmp_path / "trend.csv")["uses"].tolist() == [each.uses for each in answer.items]
    assert b"Take-off: Cy Dunn (Red)" in trend_figure(answer, FigureFormat.SVG)
    assert b"None of these" in trend_figure(house.trend("rust"), FigureFormat.SVG)


@pytest.mark.parametrize("evenness", [1e6, 0.5, 0.03])
@pytest.mark.parametrize("usual_uses", [2, 50])
def test_the_intervals_cover_the_true_rate_however_bursty_the_uses(evenness, usual_uses):
    draw, cells, debates = np.random.default_rng(0), 1000, 30
    cell, debate = np.divmod(np.arange(cells * debates), debates)
    words = draw.integers(200, 1800, len(cell))
    rate = usual_uses / (1000 * debates) * draw.lognormal(0, 0.7, cells)
    uses = draw.poisson(rate[cell] * words * draw.gamma(evenness, 1 / evenness, len(cell)))
    found = bursty_rates(cell, debate, uses, words, cells)
    true = rate * found.words
    assert 0.93 < np.mean((found.low <= true) & (true <= found.high)) < 0.999
    # Bounds that were twice as far from the count would cover as well, and say less.
    assert np.mean((found.low + found.uses) / 2 > true) > 0.02
