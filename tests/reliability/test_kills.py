"""SIGKILL at seeded points of a load, a correction and an analysis, for the command or for Neo4j."""

import random
import signal
import uuid

import psutil
import pytest

from tests.support.assembly import write_assembly
from tests.support.snapshot import snapshot

pytestmark = pytest.mark.slow
STEPS = ("load", "correct", "analyze")
# Each point is a step, a share of the way through its writes, and who dies.
POINTS = [(step, (number + 0.5) / 7, "command") for step in STEPS for number in range(7)]
POINTS += [("load", 0.6, "neo4j"), ("correct", 0.6, "neo4j"), ("analyze", 0.4, "neo4j")]
BROKEN_DEBATES = """
    MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $corpus + '/'
    WITH debate, [(speech)-[:IN]->(debate) | speech] AS speeches
    WHERE size(speeches) <> 12 OR any(speech IN speeches WHERE NOT EXISTS { ()-[:GAVE]->(speech) })
      OR debate.interruptions <> size([speech IN speeches WHERE EXISTS { (speech)-[:INTERRUPTS]->() }])
    RETURN debate.id
"""


@pytest.fixture(scope="module")
def story(own, tmp_path_factory):
    """Runs a step on a corpus, by default undisturbed and in this process."""
    table = tmp_path_factory.mktemp("records") / "assembly.csv"

    def run(step, corpus, how=None):
        if step == "analyze":
            arguments = ["analyze", "--corpus", corpus, "--topics", "given"]
        else:
            # Two batches, so that a load can die between them.
            arguments = ["load", write_assembly(table, 230, seed=STEPS.index(step)), "--corpus", corpus]
            arguments += ["--on-conflict", "replace"]
        if how is not None:
            return own.dying(arguments, **how)
        done = own.cli(*arguments)
        assert done.returncode == 0, done.stderr
        return done

    return run


@pytest.fixture(scope="module")
def undisturbed(own, story):
    """Per step, its number of writes and the graph after it."""
    # The first load of all also writes the schema.
    story("load", "first")
    return {
        step: (int(story(step, "calm", {}).stdout.split()[-1]), snapshot(own.cypher, "calm"))
        for step in STEPS
    }


@pytest.mark.parametrize(("step", "share", "victim"), POINTS)
def test_debates_stay_whole_and_running_again_gives_the_same_graph(
    own, story, undisturbed, step, share, victim
):
    corpus = f"hit-{uuid.uuid4().hex[:8]}"
    # Speeches keep their ids through a correction, so both corpora need the same history.
    for earlier in STEPS[: STEPS.index(step)]:
        story(earlier, corpus)
    writes, expected = undisturbed[step]
    pid = own.managed.status().pid if victim == "neo4j" else 0
    delay = random.Random(f"{step}{share}").uniform(0, 0.2)
    done = story(
        step, corpus, {"nth": int(share * writes) + 1, "delay": delay, "signal": signal.SIGKILL, "pid": pid}
    )
    if victim == "neo4j":
        assert (done.returncode, "Traceback" in done.stderr, "Neo4j at" in done.stderr) == (1, False, True)
    else:
        assert done.returncode == -signal.SIGKILL
    assert own.cypher(BROKEN_DEBATES, corpus=corpus) == []
    story(step, corpus)
    assert snapshot(own.cypher, corpus) == expected


@pytest.mark.parametrize("step", ["load", "analyze"])
def test_ctrl_c_leaves_no_process_but_the_server(own, story, undisturbed, step):
    corpus = f"hit-{uuid.uuid4().hex[:8]}"
    if step == "analyze":
        story("correct", corpus)
    done = story(step, corpus, {"nth": undisturbed[step][0] // 2, "signal": signal.SIGINT})
    assert (done.returncode, "Traceback" in done.stderr) == (130, False)
    home = str(own.settings.home)
    left = [
        one.pid for one in psutil.process_iter(["environ"]) if home in (one.info["environ"] or {}).values()
    ]
    # Our own loads leave multiprocessing's tracker running. The command's orphans are not our children.
    assert set(left) <= {own.managed.status().pid, *(child.pid for child in psutil.Process().children())}
    assert own.managed.status().running
