"""Figures and tables as files, and text that tries to be more than text. Everyone here is made up."""

import csv
import datetime as dt
import re

import pytest
from lxml import etree
from matplotlib.image import imread
from playwright.sync_api import expect

from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank_loaders.load import LoadOptions, load

pytestmark = pytest.mark.slow

FORMULA, MARKUP, TOPIC = "=SUM(1+1)", "Bo <b>Tarn</b>", "Roads/<i>rail</i> & 100%?#"
SCRIPT = "🚂 Tunnels <img src=x onerror=alert(1)> and <script>alert(2)</script> tunnels."


@pytest.fixture(scope="module")
def odd(graph, settings, new_corpus, tmp_path_factory):
    path, name = tmp_path_factory.mktemp("odd") / "odd.csv", new_corpus()
    turns = [
        (MARKUP, "Hill", "", "We need bridges, and we need them before the winter comes."),
        (FORMULA, "@Vale", MARKUP, SCRIPT),
        (MARKUP, "Hill", "", "-1 for that. Bridges it is."),
    ]
    with path.open("w", newline="", encoding="utf-8") as file:
        rows = csv.writer(file)
        rows.writerow(["date", "debate", "topic", "speaker", "party", "interrupts", "text"])
        rows.writerows(["2024-03-01", "<h1>Item</h1> \x01one", TOPIC, *turn] for turn in turns)
    load(graph, name, [path], LoadOptions(language="en"))
    analyze(graph, name, Parameters("given"), home=settings.home)
    return name


def words_of(path):
    return " ".join(etree.parse(path).xpath("//*[local-name()='text']//text()"))


def open_arrow(visitor, corpus):
    page = visitor.open(f"{corpus}/debates")
    visitor.follow(page.locator("td a").first)
    visitor.follow(page.locator("aside td a").first)
    return page


def test_text_is_never_markup(visitor, odd):
    page = open_arrow(visitor, odd)
    expect(page.locator(".cuts-in .spoken")).to_have_text(SCRIPT)
    expect(page.locator("h1")).to_contain_text("<h1>Item</h1>")

    visitor.open(f"{odd}/search?q=tunnels")
    expect(page.locator("mark").first).to_have_text("Tunnels")
    assert page.locator("main img, main script").count() == 0

    visitor.open(odd)
    visitor.follow(page.get_by_role("link", name=TOPIC))
    expect(page.locator("h1")).to_have_text(TOPIC)
    expect(page.get_by_role("table", name="Ranking")).to_contain_text(MARKUP)
    expect(page.locator("main")).to_contain_text(f"mavenrank analyze --corpus {odd} --with over-time")


def test_formulas_stay_text_in_a_spreadsheet(visitor, odd):
    open_arrow(visitor, odd)
    (row,) = visitor.table("The exchanges")
    assert row["speech_speaker_name"] == f"'{FORMULA}"
    assert row["speech_party"] == "'@Vale"
    assert row["after_text"] == "'-1 for that. Bridges it is."
    assert row["speech_text"] == SCRIPT


def test_odd_names_make_a_well_formed_svg(visitor, odd):
    open_arrow(visitor, odd)
    words = words_of(visitor.download("SVG of Who interrupts whom"))
    assert MARKUP in words
    assert "<h1>Item</h1>" in words


def test_a_printed_graph_has_its_title_date_legend_caveat_and_source(visitor, dutch):
    page = visitor.open(f"{dutch}/debates/Val van het kabinet")
    expect(page.locator(".kicker")).to_contain_text("uncorrected")
    path = visitor.download("SVG of Who interrupts whom")
    words = words_of(path)
    for expected in [
        "Who interrupts whom",
        "174 interruptions",
        "4 June 2025",
        "PVV",
        "8 times",
        "uncorrected",
    ]:
        assert expected in words
    assert re.search(f"Source: records of Tweede Kamer .* Drawn on .* {dt.date.today().year}", words)
    assert "href" not in path.read_text(encoding="utf-8")

    rows = visitor.table("Who interrupts whom")
    assert sum(int(row["count"]) for row in rows) == 174
    assert "uncorrected" in rows[0]["notes"]


def test_every_chart_is_an_svg_and_a_png_for_print(visitor, demo, client):
    debate = client.get(f"/corpora/{demo}/debates?order=interruptions").json()["items"][0]["id"]
    for view, titles in {
        "topics/ferries": [
            "The highest scores on Ferries",
            "Who speaks like whom",
            "The highest scores over time",
        ],
        "speakers/Hugo Tarnwick": ["Where Hugo Tarnwick stands", "The words of Hugo Tarnwick"],
        f"debates/{debate}?view=matrix": ["Who interrupts whom"],
        f"debates/{debate}?view=floor": ["Who held the floor"],
        "search?q=ferry&view=graph": ["Who uses"],
        "evaluation": ["Seniority"],
    }.items():
        visitor.open(f"{demo}/{view}")
        for title in titles:
            assert words_of(visitor.download(f"SVG of {title}")).startswith(title)
    with visitor.download("PNG of Seniority").open("rb") as file:
        pixels = imread(file, format="png")
    assert pixels.shape[1] > 2000
    assert 0.8 < pixels[..., :3].mean() < 0.999


def test_a_ranking_is_the_file_that_the_service_writes(visitor, demo, client):
    visitor.open(f"{demo}/topics/ferries")
    served = client.get(f"/corpora/{demo}/topics/ferries/mavens/table").content
    assert visitor.download("CSV of The highest scores on Ferries").read_bytes() == served


def test_no_name_in_a_crowded_network_lies_on_its_own_dot(visitor, odd):
    covered = visitor.open(odd).evaluate("""async () => {
        const { similarityNetwork } = await import("./static/charts/network.js");
        const nodes = d3.range(150).map((id) => ({ id, name: `N${id}`, score: 1, colour: "red" }));
        const edges = d3.range(1, 150).map((id) => ({ source: id, target: id >> 2, cosine: 0.9 }));
        const chart = similarityNetwork(nodes, edges, 1200, () => "#");
        const dots = chart.querySelectorAll("circle");
        return [...chart.querySelectorAll("text")].filter((text) => {
            const { cx, cy, r } = dots[text.textContent.slice(1)];
            const [x, y] = ["x", "y"].map((axis) => text.getAttribute(axis));
            return Math.hypot(x - cx.baseVal.value, y - 4 - cy.baseVal.value) < r.baseVal.value;
        }).map((text) => text.textContent);
    }""")
    assert covered == []
