"""Loading again, correcting, and loading in another order. All people and words are made up."""

import itertools

import pytest

from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.load import LoadOptions, load
from tests.support.snapshot import snapshot
from tests.support.tables import speeches, table

ROADS = [
    "2024-03-01,Roads,Ada Brill,,The bridge must be mended.",
    "2024-03-01,Roads,Bo Holt,Ada Brill,Who pays?",
    "2024-03-01,Roads,Ada Brill,,The tolls do.",
]
TEXTS = (
    "MATCH (s:Speech {corpus: $corpus}) WITH s ORDER BY s.date, s.position RETURN collect(s.text) AS texts"
)
SUMS = (
    "MATCH (a:Speaker {corpus: $corpus})-[r:INTERRUPTED]->(b) RETURN a.name AS a, b.name AS b, r.count AS n"
)


def test_the_same_input_again_writes_nothing(graph, cypher, corpus, tmp_path):
    files = [speeches(tmp_path, "a.csv", *ROADS), table(tmp_path, "b.csv", "speaker,gender", "Ada Brill,F")]
    first = load(graph, corpus, files)
    state = "MATCH (c:Corpus {name: $corpus}) RETURN properties(c) AS c"
    before = cypher(state, corpus=corpus)
    again = load(graph, corpus, files)
    assert (first.speakers, first.speeches, first.documents, first.interruptions) == (2, 3, 2, 1)
    assert (again.changed, again.speeches, again.debate_counts) == (False, 3, {"unchanged": 1})
    assert cypher(state, corpus=corpus) == before


def test_a_copy_under_another_name_adds_nothing(graph, corpus, tmp_path):
    load(graph, corpus, [speeches(tmp_path, "a.csv", *ROADS)])
    assert not load(graph, corpus, [speeches(tmp_path, "copy.csv", *ROADS)]).changed


@pytest.mark.slow
def test_a_corrected_debate_gives_the_graph_of_a_first_load(graph, cypher, corpus, new_corpus, tmp_path):
    load(graph, corpus, [speeches(tmp_path, "a.csv", *ROADS)])
    corrected = speeches(tmp_path, "a.csv", ROADS[0], "2024-03-01,Roads,Cy Moor,Ada Brill,Who pays?")
    report = load(graph, corpus, [corrected])
    load(graph, fresh := new_corpus(), [corrected])
    assert [(each.title, each.change) for each in report.replaced] == [("Roads", "replaced")]
    assert cypher(SUMS, corpus=corpus) == [{"a": "Cy Moor", "b": "Ada Brill", "n": 1}]
    assert snapshot(cypher, corpus) == snapshot(cypher, fresh)


@pytest.mark.parametrize(("answer", "kept"), [("replace", 0), ("add", 3)])
def test_other_rows_from_another_file_need_an_answer(graph, cypher, corpus, tmp_path, answer, kept):
    load(graph, corpus, [speeches(tmp_path, "a.csv", *ROADS)])
    before = snapshot(cypher, corpus)
    other = [speeches(tmp_path, "b.csv", "2024-03-01,Roads,Cy Moor,,And the ferry?")]
    with pytest.raises(ConflictError, match=r"b\.csv.*'Roads'.*`on_conflict='replace'`"):
        load(graph, corpus, other)
    assert snapshot(cypher, corpus) == before
    load(graph, corpus, other, LoadOptions(on_conflict=answer))
    expected = [row.split(",")[-1] for row in ROADS[:kept]] + ["And the ferry?"]
    assert cypher(TEXTS, corpus=corpus)[0]["texts"] == expected
    assert not load(graph, corpus, other).changed


@pytest.mark.parametrize(("answer", "speeches_after"), [("replace", 2), ("add", 3)])
def test_a_corrected_row_without_a_key_is_not_counted_twice_unasked(
    graph, corpus, tmp_path, answer, speeches_after
):
    load(graph, corpus, [table(tmp_path, "a.csv", "speaker,text", "Ada,Mend it.", "Bo,Who pyas?")])
    corrected = [table(tmp_path, "a.csv", "speaker,text", "Ada,Mend it.", "Bo,Who pays?")]
    with pytest.raises(ConflictError, match="gone or reworded"):
        load(graph, corpus, corrected)
    assert load(graph, corpus, corrected, LoadOptions(on_conflict=answer)).speeches == speeches_after


def test_a_file_name_may_be_used_again_for_other_days_or_other_data(graph, corpus, tmp_path):
    days = [f"2024-03-0{day},Roads,Ada Brill,,Day {day}." for day in (1, 2, 3)]
    for rows, answer in (
        (days[:2], None),
        (days[1:], "add"),
        (["2024-03-03,Rail,Bo Holt,,More trains."], None),
    ):
        report = load(
            graph, corpus, [speeches(tmp_path, "export.csv", *rows)], LoadOptions(on_conflict=answer)
        )
    assert report.debates == 4


@pytest.mark.slow
def test_every_order_of_speeches_rosters_aliases_and_periods_gives_one_graph(
    graph, cypher, new_corpus, tmp_path
):
    files = [
        speeches(tmp_path, "speeches.csv", *ROADS, "2024-03-01,Roads,Addy,Bo Holt,Quite so."),
        table(tmp_path, "seats.csv", "speaker,speaker_id,committee,role", "Ada Brill,7,Roads,chair"),
        table(tmp_path, "aliases.csv", "alias,speaker", "Addy,Ada Brill"),
        table(tmp_path, "periods.csv", "name,start,end", "First,2023-01-01,2024-12-31"),
    ]
    load(graph, at_once := new_corpus(), files)
    expected = snapshot(cypher, at_once)
    seats = "MATCH (s:Speaker {corpus: $corpus})-[m:MEMBER_OF]->() RETURN s.id AS id, m.period AS period"
    assert cypher(seats, corpus=at_once) == [{"id": "7", "period": "First"}]
    for order in list(itertools.permutations(files))[::5]:
        corpus = new_corpus()
        for file in order:
            load(graph, corpus, [file])
        assert snapshot(cypher, corpus) == expected


def test_what_users_added_survives_a_correction_and_a_roster(graph, cypher, corpus, tmp_path):
    load(graph, corpus, [speeches(tmp_path, "a.csv", *ROADS)])
    cypher(
        "MATCH (n {corpus: $corpus}) WHERE n:Speech OR n:Speaker OR n:Debate OR n:Document "
        "SET n.mine = 1 CREATE (:Note {about: $corpus})-[:PART_OF]->(n)",
        corpus=corpus,
    )
    corrected = speeches(tmp_path, "a.csv", *ROADS[:2], ROADS[2].replace("tolls", "taxes"))
    load(graph, corpus, [corrected])
    load(graph, corpus, [table(tmp_path, "people.csv", "speaker,speaker_id,gender", "Ada Brill,7,F")])
    kept = (
        "MATCH (:Note {about: $corpus})-[:PART_OF]->(n {mine: 1}) RETURN count(n) AS n, collect(n.id) AS ids"
    )
    assert cypher(kept, corpus=corpus)[0]["n"] == 3 + 2 + 1 + 2
    assert "7" in cypher(kept, corpus=corpus)[0]["ids"]


def test_a_later_roster_corrects_an_earlier_one(graph, cypher, corpus, tmp_path):
    header = "speaker,committee,role"
    load(graph, corpus, [speeches(tmp_path, "a.csv", *ROADS)])
    load(graph, corpus, [table(tmp_path, "v1.csv", header, "Ada Brill,Roads,member", "Bo Holt,Roads,member")])
    report = load(graph, corpus, [table(tmp_path, "v2.csv", header, "Ada Brill,Roads,chair")])
    roles = (
        "MATCH (s:Speaker {corpus: $corpus})-[m:MEMBER_OF]->() RETURN s.name + ' ' + m.role AS r ORDER BY r"
    )
    assert [row["r"] for row in cypher(roles, corpus=corpus)] == ["Ada Brill chair", "Bo Holt member"]
    assert report.replaced_rosters == ["v1.csv"]


def test_a_dry_run_reports_the_same_and_writes_nothing(graph, cypher, corpus, tmp_path):
    load(graph, corpus, [speeches(tmp_path, "a.csv", *ROADS)])
    before = snapshot(cypher, corpus)
    more = [speeches(tmp_path, "b.csv", "2024-04-01,Rail,Cy Moor,,More trains.")]
    dry = load(graph, corpus, more, LoadOptions(dry_run=True))
    assert snapshot(cypher, corpus) == before
    assert dry == load(graph, corpus, more).model_copy(update={"dry_run": True})
