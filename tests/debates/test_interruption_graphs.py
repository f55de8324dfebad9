import pytest
from lxml import etree


def counts(graph):
    return {(arrow["source"]["name"], arrow["target"]["name"]): arrow["count"] for arrow in graph["items"]}


def test_arrows_have_counts_and_rates_of_the_floor_holder(council):
    graph = council("debates/bridge/interruptions")
    first = graph["items"][0]
    assert (first["source"]["name"], first["target"]["name"], first["count"]) == ("Bo Holt", "Ada Brill", 2)
    assert (first["per_speech"], first["per_1000_words"]) == (2 / 2, pytest.approx(2000 / 21))
    assert (graph["count"], graph["total"], len(graph["nodes"])) == (5, 4, 5)
    thinned = council("debates/bridge/interruptions", min_count=2)
    assert (thinned["count"], thinned["items"]) == (5, [first])


def test_parties_are_those_at_the_time_and_every_grouping_has_the_same_total(council):
    assert counts(council("interruptions", by="party")) == {
        ("Vale", "Hill"): 4,
        ("Hill", "Hill"): 1,
        ("Unknown", "Hill"): 1,
    }
    by_gender = council("interruptions", by="Gender")
    assert sorted(counts(by_gender).values()) == [1, 1, 2, 2]
    assert "Unknown" in {node["name"] for node in by_gender["nodes"]}
    assert "gender" in council("interruptions", 404, by="height")["detail"]


def test_an_interruption_has_the_topic_of_the_interrupted_document(council):
    roads = council("interruptions", topic="Roads")
    assert counts(roads) == {("Bo Holt", "Ada Brill"): 2, ("Di Pell", "Ada Brill"): 1}
    assert counts(council("interruptions", period="2024")) == {("Di Pell", "Ada Brill"): 1}


def test_a_speaker_stays_a_node_of_their_own_among_parties(council):
    graph = council("interruptions", speaker="Ada Brill", by="party")
    assert counts(graph) == {("Vale", "Ada Brill"): 3, ("Hill", "Ada Brill"): 1}


@pytest.mark.parametrize(
    "view", [{}, {"by": "party"}, {"by": "gender", "speaker": "Bo Holt"}, {"topic": "Tax"}]
)
def test_every_arrow_has_as_many_exchanges_as_its_count(council, view):
    for arrow in council("interruptions", **view)["items"]:
        found = council("exchanges", source=arrow["source"]["id"], target=arrow["target"]["id"], **view)
        assert len(found["items"]) == found["total"] == arrow["count"]


def test_an_exchange_has_an_answer_only_if_the_floor_holder_gave_one(council, cli):
    answered, ignored = council("exchanges", source="Bo Holt", target="Ada Brill")["items"]
    said = [answered[part]["text"][:14] for part in ("before", "speech", "after")]
    assert said == ["The old bridge", "Who pays the t", "The county vot"]
    assert ignored["after"] is None
    assert "Bo Holt: Who pays" in cli("exchanges", "--corpus", council.corpus, "--from", "Bo Holt").stdout


def test_replies_go_through_the_same_endpoints(forum):
    graph = forum("interruptions", kind="replies")
    assert counts(graph) == {("Ada Brill", "Bo Holt"): 1, ("Bo Holt", "Ada Brill"): 1}
    assert "to oneself" in graph["notes"][0]
    assert forum("exchanges", kind="replies", source="Bo Holt")["items"][0]["after"]["text"] == "Thank you."
    cloud = forum("cloud", kind="replies", source="Bo Holt", target="Ada Brill")
    assert {term["term"] for term in cloud["items"]} == {"With", "sharp", "shears"}
    assert "it has replies" in forum("interruptions")["notes"][0]


def test_only_topics_need_an_analysis(forum):
    assert "mavenrank analyze" in forum("interruptions", 409, topic="1")["detail"]


def test_inferred_interruptions_say_so_everywhere_and_a_load_shows_at_once(growing, cli):
    long = "We have gone through the plans for the harbour with great care. " * 30
    turns = [("Ada Brill", long), ("Bo Holt", "Will the member give way on that?"), ("Ada Brill", long)]
    for day in (1, 2):
        # The same words under another date would be a correction.
        rows = (f"2024-01-0{day}|Day {day}|{n}|{who}|{text}" for n, (who, text) in enumerate(turns))
        growing.load(
            *(
                row.replace("harbour", "airport").replace("that?", "this?") if day == 2 else row
                for row in rows
            )
        )
        graph = growing("interruptions")
        assert graph["count"] == graph["inferred"] == graph["items"][0]["inferred"] == day
    assert growing("debates")["items"][0]["inferred"] == 1
    assert growing("exchanges")["items"][0]["evidence"] == "inferred"
    assert "inferred" in growing("cloud", source="Bo Holt", target="Ada Brill")["notes"][0]
    assert b"inferred" in growing("interruptions/figure")
    for command in ("interruptions", "debates", "exchanges"):
        assert "inferred" in cli(command, "--corpus", growing.corpus).stdout.lower()


def test_the_figure_keeps_text_as_text_and_uses_the_served_colours(council, cli, tmp_path):
    for name in ("graph.svg", "graph.png"):
        options = ("--debate", "bridge", "--min-count", 2, "--output", tmp_path / name)
        assert cli("interruptions", "--corpus", council.corpus, *options).returncode == 0
    assert (tmp_path / "graph.png").read_bytes().startswith(b"\x89PNG")
    drawing = (tmp_path / "graph.svg").read_bytes()
    text = " ".join(etree.fromstring(drawing).itertext())
    assert "The <bridge> & $tolls$, 2023-05-01" in text and "stand for 2 of them" in text
    assert "Bo Holt" in text and "Di Pell" not in text
    colours = {party["name"]: party["colour"] for party in council("parties")["items"]}
    assert len(set(colours.values())) == 4 and colours["Vale"].encode() in drawing


@pytest.mark.parametrize("view", [{"debate": "again"}, {"by": "party", "period": "2024"}, {"min_count": 9}])
def test_a_graph_with_a_loop_or_no_arrow_is_drawn(council, view):
    assert b"Who interrupts whom" in council("interruptions/figure", **view)


def test_the_real_dutch_counts(tweede_kamer, cli):
    done = cli("interruptions", "--corpus", tweede_kamer.corpus, "--debate", "val van het kabinet")
    assert "174 interruptions" in done.stdout and "uncorrected" in done.stderr
    graph = cli.json("interruptions", "--corpus", tweede_kamer.corpus)
    assert sum(counts(graph).values()) == 718
    assert next(iter(counts(graph).items())) == (("Kati Piri", "Caspar Veldkamp"), 17)
    for by in ("party", "salutation"):
        assert sum(counts(tweede_kamer("interruptions", by=by)).values()) == 718
