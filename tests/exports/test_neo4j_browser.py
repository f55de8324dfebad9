"""The style, the tour and a link, in the managed server's own Neo4j Browser."""

import os
import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import expect, sync_playwright

from mavenrank.managed.server import ManagedServer
from tests.exports.conftest import ODD_TOPIC

pytestmark = pytest.mark.slow
PATIENCE = 120_000
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.querySelector('.filedrop').dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(
            viewport={"width": 1500, "height": 950}
        )
        page.set_default_timeout(PATIENCE)
        yield page


def run_editor(page, shown):
    """Returns the new frame, once it shows something."""
    frames = page.get_by_test_id("frame")
    before = frames.count()
    page.get_by_test_id("editor-Run").click()
    expect(frames).to_have_count(before + 1, timeout=PATIENCE)
    frames.first.locator(shown).first.wait_for(state="attached")
    return frames.first


def test_a_link_the_style_and_the_tour(page, cli, client, graph, settings, demo, awkward, tmp_path):
    requests = []
    page.on("requestfinished", lambda request: requests.append(request.url))
    page.goto(client.get(f"/corpora/{awkward.name}/browser/topics/{quote(ODD_TOPIC)}").json()["url"])
    page.get_by_test_id("password").fill(graph.login.password)
    page.get_by_test_id("connect").click()
    page.get_by_text("You are connected").wait_for()
    page.get_by_text(":play start").first.wait_for()
    frame = run_editor(page, "g.node")
    expect(frame.locator("g.node")).to_have_count(4)

    for path in cli.json("browser", tmp_path, "--corpus", demo).values():
        page.evaluate(DROP, [path, list((tmp_path / path).read_bytes())])
    page.get_by_test_id("navigationFavorites").click()
    page.get_by_text(f"MavenRank tour ({demo})").click()
    graph_view, table_view = "g.node", "td"
    steps = {
        "0. Start here": "text=autoComplete >> nth=1",
        "1. The topics": "g.node circle[fill='#E69F00']",
        "2. Speeches that are alike": graph_view,
        "3. Who scores highest": "g.node circle[fill='#0072B2']",
        "4. The words behind a score": table_view,
        "5. Who interrupts whom": "g.relationship path[fill='#D55E00']",
        "6. What was said": table_view,
    }
    for title, shown in steps.items():
        page.get_by_test_id(f"scriptTitle-{title}").click()
        run_editor(page, shown)
    assert '"autoComplete":false' in page.evaluate("localStorage['neo4j.settings']")
    origin = ManagedServer(settings).status().browser.removesuffix("browser/")
    assert not [url for url in requests if not url.startswith((origin, "blob:", "data:"))]
