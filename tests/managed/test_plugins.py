"""The user's own plug-ins and settings."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import mavenrank
from mavenrank.cli.commands.building import SAMPLE
from mavenrank.managed.configuration import USUAL_PORTS
from mavenrank_cypher.graph import Graph

FUNCTION = """
public class Greeting {
    @org.neo4j.procedure.UserFunction("club.greeting")
    public String greeting() { return "Order, order"; }
}
"""


def run(server, query):
    with Graph(server.login()) as graph, graph.session() as session:
        return session.run(query).data()


@pytest.mark.slow
def test_a_plugin_and_a_setting_apply(server, tmp_path):
    (tmp_path / "Greeting.java").write_text(FUNCTION)
    server.home.create()
    subprocess.run(
        ["javac", "-proc:none", "-cp", server.runtime.jars / "*", "Greeting.java"], cwd=tmp_path, check=True
    )
    subprocess.run(
        ["jar", "cf", server.home.plugins / "club.jar", "Greeting.class"], cwd=tmp_path, check=True
    )
    own = "# Mine\r\n\r\n db.lock.acquisition.timeout = 2s\r\n".encode("utf-8-sig")
    server.home.own_settings.write_bytes(own)
    server.start()
    assert run(server, "RETURN club.greeting() AS greeting") == [{"greeting": "Order, order"}]
    assert run(server, "SHOW SETTINGS 'db.lock.acquisition.timeout' YIELD value") == [{"value": "2s"}]
    assert server.home.own_settings.read_bytes() == own


@pytest.mark.parametrize(
    ("line", "message"),
    [("server.bolt.listen_address=:7777", "must choose itself"), ("more memory", "is not a setting")],
)
def test_a_setting_that_cannot_apply_is_named(server, line, message):
    server.home.create()
    server.configure(USUAL_PORTS)
    server.home.own_settings.write_text(f"{server.home.own_settings.read_text()}{line}\n")
    with pytest.raises(mavenrank.MavenRankError, match=f"Line 4 of .*{message}"):
        server.configure(USUAL_PORTS)


@pytest.mark.slow
@pytest.mark.skipif(
    not os.environ.get("MAVENRANK_TEST_GDS"), reason="`make test-gds` downloads GDS and runs it"
)
def test_the_manuals_pagerank_in_gds_gives_our_scores(server):
    page = (Path(__file__).parents[2] / "docs" / "graph.md").read_text(encoding="utf-8")
    _, section = page.split("\n## Graph Data Science\n")
    server.home.create()
    shutil.copytree(os.environ["MAVENRANK_TEST_GDS"], server.home.plugins, dirs_exist_ok=True)
    server.home.own_settings.write_text(re.search(r"```text\n(.*?)```", section, re.S)[1])
    project, pagerank = re.findall(r"```cypher\n(.*?)```", section, re.S)
    with mavenrank.connect("demo", server.settings) as corpus:
        corpus.load(SAMPLE / "records")
        for threshold in (0.1, 0.3):
            corpus.analyze(SAMPLE / "topics.csv", threshold=threshold)
            ours = {maven.speaker.id: maven.score for maven in corpus.top("Ferries", period=2024).items}
            run(server, project)
            assert {row["id"]: row["score"] for row in run(server, pagerank)} == pytest.approx(ours, abs=1e-9)
            run(server, "CALL gds.graph.drop('ferries') YIELD graphName RETURN graphName")
