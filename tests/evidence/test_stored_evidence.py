"""The evidence as users get it, from a made-up corpus in Neo4j."""

import csv
import io
import shlex

import pandas as pd
import pytest
import statsmodels.formula.api as formula

from mavenrank.analysis.graph.beyond_volume import beyond_volume
from mavenrank.questions.rankings.scores import KINDS, Score
from mavenrank_loaders.load import load
from mavenrank_loaders.write.drop import drop
from tests.support.small_talk import small_talk

SEATS = """speaker,committee,period,role,rank,seniority
Ada Quill,Land,2021,chair,1,9
Ada Quill,Water,2021,member,3,12
Bo Tarn,Water,2021,ranking,1,4
Cy Marsh,Land,2021,vice chair,2,2
Di Fenn,Land,2020,chair,1,20
Ed Lark,Arts,2021,chair,1,30
"""
SCHEME = """id,name,seed words,related committees
farms,Farms,wheat; barley; harvest; drought; cattle; soil; dairy; fences,Land; Water
rail,Rail/Road,train; station; fares; signal; track; tunnel; timetable; freight,
"""
PRAISE = [
    (
        "Bo Tarn",
        "Senator Quill and Mr Marsh are right on wheat, barley and cattle. Senator Quill knows soil.",
    ),
    ("Cy Marsh", "I, Cy Marsh, thank Ada Quill for the wheat, barley and cattle."),
    ("Di Fenn", "Chairman Tarn is right on wheat, barley and cattle."),
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evidence")
    praise = [
        {"date": "2021-04-01", "debate": "Thanks", "speaker": who, "text": text, "chair": False}
        for who, text in PRAISE
    ]
    pd.concat([small_talk(days=28).drop(columns="topic"), pd.DataFrame(praise)]).to_csv(
        folder / "talk.csv", index=False
    )
    (folder / "seats.csv").write_text(SEATS)
    (folder / "scheme.csv").write_text(SCHEME)
    return folder


@pytest.fixture(scope="module")
def plain(graph, new_corpus, files, cli):
    """Analysed without extras, and with a threshold of its own."""
    name = new_corpus()
    load(graph, name, [files / "talk.csv", files / "seats.csv"])
    cli.json("analyze", "--corpus", name, "--topics", files / "scheme.csv", "--threshold", 0.3)
    return name


@pytest.fixture(scope="module")
def full(graph, new_corpus, files, cli):
    name = new_corpus()
    load(graph, name, [files / "talk.csv", files / "seats.csv"])
    cli.json("analyze", "--corpus", name, "--topics", files / "scheme.csv", "--with", "all")
    return name


@pytest.fixture
def get(client, full):
    def get(path, corpus=full, status=200, **parameters):
        response = client.get(f"/corpora/{corpus}/{path}", params=parameters)
        assert response.status_code == status, response.text
        return response.json() if "json" in response.headers["content-type"] else response

    return get


@pytest.mark.parametrize("granularity", ["speech", "speaker"])
def test_a_plain_analysis_is_evaluated_by_equation_7(get, cli, plain, granularity):
    ranking = get("topics/farms/mavens", plain, granularity=granularity)["items"]
    table = pd.DataFrame(
        {"score": [item["score"] for item in ranking]}, [item["speaker"]["name"] for item in ranking]
    )
    table["seniority"] = pd.Series({"Ada Quill": 12, "Bo Tarn": 4, "Cy Marsh": 2})
    table["ranking"] = pd.Series({"Ada Quill": 1, "Bo Tarn": 1})
    expected = formula.ols("score ~ seniority + ranking", table.fillna(0)).fit()

    answer = get("evaluation", plain, granularity=granularity)

    farms, rail = answer["items"][:2]
    found = [
        farms[name] for name in ("p_f", "p_seniority", "p_ranking", "r_squared", "n", "leaders", "members")
    ]
    assert found == pytest.approx([expected.f_pvalue, *expected.pvalues[1:], expected.rsquared, 6, 2, 3])
    assert (rail["p_f"], rail["reason"]) == (None, "The topic has no related committee.")
    by_count = get("evaluation", plain, score="documents")["items"][0]
    assert [farms["documents"][name] for name in ("p_f", "auc_leaders")] == [
        by_count["p_f"],
        by_count["auc_leaders"],
    ]
    assert answer == cli.json("evaluate", "--corpus", plain, "--period", 2021, "--granularity", granularity)


def test_a_missing_extra_names_a_command_that_adds_it_to_the_same_analysis(get, cli, plain):
    for path in ("topics/farms/timeline", "sensitivity"):
        assert "mavenrank analyze" in get(path, plain, 409)["detail"]
    before = get("topics/farms/mavens", plain)
    assert before["items"][0]["interval"] is None and "--with intervals" in before["why_no_intervals"]
    command = get("topics/farms/mavens", plain, 409, score="beyond-volume")["detail"].split("`")[1]
    assert command == f"mavenrank analyze --corpus {plain} --threshold 0.3 --with beyond-volume"

    cli.json(*shlex.split(command)[1:])

    after = get("topics/farms/mavens", plain, score="beyond-volume")["items"]
    documents = get("topics/farms/documents", plain, limit=1000)["items"]
    speakers, names = pd.factorize(pd.Series([each["speaker"]["name"] for each in documents]))
    expected = beyond_volume(pd.Series([each["score"] for each in documents]).to_numpy(), speakers)
    assert {item["speaker"]["name"]: item["score"] for item in after} == pytest.approx(
        dict(zip(names, expected, strict=True))
    )
    assert {item["scores"]["mavenrank"] for item in after} == {item["score"] for item in before["items"]}


@pytest.mark.parametrize("score", list(Score))
def test_speakers_can_be_ranked_by_any_score(get, score):
    for granularity in KINDS[score].granularities:
        items = get("topics/farms/mavens", score=score, granularity=granularity)["items"]
        values = [item["scores"][score] for item in items]
        assert [item["score"] for item in items] == values == sorted(values, reverse=True)
        assert [item["rank"] for item in items] == [values.index(value) + 1 for value in values]
        assert [item["percentile"] for item in items] == pytest.approx(
            [1 - (item["rank"] - 1) / 6 for item in items]
        )
        assert (
            get("topics/farms/mavens", score=score, granularity=granularity, offset=4)["items"] == items[4:]
        )
        for item in items:
            interval = item["interval"]
            assert (
                interval["best_rank"] <= item["rank"] <= interval["worst_rank"]
                if score == "mavenrank"
                else not interval
            )


def test_a_score_without_that_granularity_is_refused(get):
    assert (
        "no speaker granularity"
        in get("evaluation", status=422, score="recognition", granularity="speaker")["detail"]
    )


def test_recognition_counts_the_colleagues_who_name_a_speaker(get):
    items = get("topics/farms/mavens", score="recognition")["items"]
    assert {item["speaker"]["name"]: item["score"] for item in items if item["score"]} == {
        "Ada Quill": 2,
        "Cy Marsh": 1,
    }
    named_by = get("topics/farms/explanation", speaker="Ada Quill")["named_by"]
    assert [(each["speaker"]["name"], each["documents"]) for each in named_by] == [
        ("Bo Tarn", 1),
        ("Cy Marsh", 1),
    ]
    for item in items:
        joined = 2 / 3 * item["score"] / 3 + item["scores"]["mavenrank"] / 3
        assert item["scores"]["prominence"] == pytest.approx(joined)


def test_an_explanation_accounts_for_the_whole_score(get):
    answer = get("topics/Rail/Road/explanation", speaker="Bo Tarn", limit=100)
    assert sum(answer["sources"].values()) == pytest.approx(1)
    assert sum(each["share"] for each in answer["carriers"]) == pytest.approx(1)
    for part in ("echoers", "echo_words"):
        assert sum(each["share"] for each in answer[part]) == pytest.approx(answer["sources"]["others"])
    assert "did not speak" in get("topics/rail/explanation", status=404, speaker="Gus Gavel")["detail"]


def test_a_timeline_counts_the_documents_of_each_window(get):
    answer, documents = (
        get("topics/farms/timeline", limit=100),
        get("topics/farms/documents", limit=1000)["items"],
    )
    for place, window in enumerate(answer["windows"]):
        assert window["documents"] == sum(
            window["start"] <= each["date"] <= window["end"] for each in documents
        )
        assert sum(item["scores"][place] for item in answer["items"]) == pytest.approx(
            min(window["documents"], 1)
        )
    chosen = get("topics/farms/timeline", speaker=["Di Fenn", "Gus Gavel"])
    assert [item["speaker"]["name"] for item in chosen["items"]] == ["Di Fenn"] and "Gus Gavel" in chosen[
        "notes"
    ][0]


def test_ranks_stay_put_at_the_analysis_own_threshold_alone(get):
    moved = {item["threshold"]: item["rank_change"] for item in get("sensitivity")["items"]}
    assert moved[0.25] == 0 < moved[0.5]


def test_percentiles_are_those_of_the_rankings(get):
    leader = get("topics/rail/mavens", offset=1)["items"][0]
    answer = get("percentiles", speaker=[leader["speaker"]["id"], "Gus Gavel"], topic="rail")
    assert [item["percentiles"] for item in answer["items"]] == [
        [pytest.approx(leader["percentile"])],
        [None],
    ]


@pytest.mark.parametrize(
    ("command", "path", "parameters", "ending"),
    [
        (["evaluate"], "evaluation/table", {}, "tex"),
        (["evaluate", "--table", "checks"], "evaluation/table", {"table": "checks"}, "md"),
        (["top", "farms"], "topics/farms/mavens/table", {}, "csv"),
        (["sensitivity"], "sensitivity/table", {}, "csv"),
        (["timeline", "farms"], "topics/farms/timeline/figure", {}, "png"),
        (["percentiles", "Bo Tarn"], "percentiles/figure", {"speaker": "Bo Tarn"}, "svg"),
    ],
)
def test_the_command_writes_the_file_that_the_service_gives(
    get, cli, full, tmp_path, command, path, parameters, ending
):
    file = tmp_path / f"out.{ending.upper()}"
    assert cli(*command, "--corpus", full, "-o", file).returncode == 0
    assert file.read_bytes() == get(path, format=ending, **parameters).content


def test_a_table_holds_the_figures_of_the_answer(get):
    row = next(csv.DictReader(io.StringIO(get("evaluation/table").content.decode("utf-8-sig"))))
    assert float(row["Ranking 97.5%"]) == get("evaluation")["items"][0]["ranking"]["high"]


@pytest.mark.parametrize(
    ("name", "message"), [("out.svg", "tells no format"), ("no/out.csv", "cannot be written")]
)
def test_a_file_that_cannot_be_made_is_explained(cli, full, tmp_path, name, message):
    done = cli("evaluate", "--corpus", full, "-o", tmp_path / name)
    assert done.returncode == 1 and message in done.stderr


def test_one_undated_speech_has_every_extra_and_says_what_it_lacks(graph, corpus, cli, get, tmp_path):
    (tmp_path / "one.csv").write_text("speaker,text,topic\nAda Quill,Good morning.,Greetings\n")
    load(graph, corpus, [tmp_path / "one.csv"])
    cli.json("analyze", "--corpus", corpus, "--with", "all")
    assert "too few debates" in get("topics/Greetings/mavens", corpus)["why_no_intervals"]
    assert "no dates" in get("topics/Greetings/timeline/figure", corpus).text
    assert get("topics/Greetings/explanation", corpus, speaker="Ada Quill")["sources"]["jumps"] == 1
    assert {item["correlation"] for item in get("sensitivity", corpus)["items"]} == {None}
    assert get("evaluation", corpus)["items"][0]["p_f"] is None


def test_mentions_go_with_their_analysis_and_with_the_corpus(graph, cypher, cli, corpus, files):
    def mentions():
        query = "MATCH (s:Speaker)<-[m:MENTIONS]-() WHERE s.corpus = $name RETURN m.analysis AS of"
        return [row["of"] for row in cypher(query, name=corpus)]

    load(graph, corpus, [files / "talk.csv"])
    for threshold in (0.25, 0.3):
        options = "--topics", files / "scheme.csv", "--threshold", threshold, "--with", "recognition"
        analysis = cli.json("analyze", "--corpus", corpus, *options)["analysis"]
        assert mentions() == [analysis] * 3
    drop(graph, corpus)
    assert mentions() == []
