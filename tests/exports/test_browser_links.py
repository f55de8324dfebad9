import random
from dataclasses import replace
from urllib.parse import parse_qs, quote, urlsplit

import pytest
from fastapi.testclient import TestClient

from mavenrank.api.access import Access
from mavenrank.api.app import create_app
from mavenrank.managed.server import ManagedServer, browser_url
from mavenrank.questions.exports.browser import literal
from tests.exports.conftest import FORMULA, ODD_TOPIC


def query_in(url):
    return parse_qs(urlsplit(url).query)["arg"][0]


@pytest.mark.parametrize(
    "view",
    [
        f"topics/{quote(ODD_TOPIC)}",
        f"speakers/{quote(FORMULA)}",
        "debates/Tolls",
        "search?q=C%2B%2B+toll'\\%22",
    ],
)
def test_a_view_s_query_finds_what_it_shows(client, cypher, graph, settings, awkward, view):
    response = client.get(f"/corpora/{awkward.name}/browser/{view}")
    link = response.json()
    assert FORMULA in str(cypher(link["query"]))
    assert FORMULA in str(cypher(query_in(link["url"])))
    assert link["url"].startswith(ManagedServer(settings).status().browser)
    assert graph.login.password not in response.text and str(settings.home) not in response.text


def test_any_text_comes_back_from_its_literal(cypher, settings):
    draw = random.Random(0)
    pieces = ["\\", "'", '"', "u0027", "u005C", "\n", "\0", "&", "#", "$a", "//", "`", "é", "😀", ";", "%27"]
    texts = ["".join(draw.choices(pieces, k=draw.randint(0, 6))) for _ in range(500)]
    query = f"RETURN {literal(texts)} AS texts"
    assert cypher(query) == [{"texts": texts}]
    assert cypher(query_in(browser_url(ManagedServer(settings).status(), query))) == [{"texts": texts}]


@pytest.mark.parametrize("case", ["own server", "public"])
def test_there_is_no_url_where_browser_cannot_be_reached(graph, settings, demo, case):
    if case == "public":
        app = create_app(graph, settings, Access("0.0.0.0", public=True))
    else:
        app = create_app(graph, replace(settings, neo4j_uri=graph.login.uri))
    link = TestClient(app, "http://localhost").get(f"/api/v1/corpora/{demo}/browser/topics/ferries").json()
    assert link["url"] is None and "'ferries'" in link["query"]
