from itertools import count
from types import SimpleNamespace

import pytest
from neo4j.exceptions import TransientError

from mavenrank.pipeline.parallel_writes import write_in_parallel
from mavenrank.pipeline.writer import Writer
from mavenrank_cypher.errors import DatabaseUnavailableError
from mavenrank_loaders.progress import silent
from tests.support.small_talk import stored_scores, whole_analysis


def dying_after(writes, patch):
    """Every write is preceded by a ping, so a ping that fails stops a run between any two."""
    pings = count()

    def ping():
        if next(pings) >= writes:
            raise KeyboardInterrupt

    patch.setattr(
        "mavenrank.pipeline.analyze.Writer",
        lambda graph, corpus, analysis, _, progress: Writer(graph, corpus, analysis, ping, progress),
    )


@pytest.mark.slow
def test_stopped_at_any_write_readers_see_one_analysis_and_a_rerun_heals(table, run, cypher, corpus):
    whole, scores = {}, {}
    for threshold in (0.25, 0.5):
        run(threshold=threshold)
        whole[threshold], scores[threshold] = whole_analysis(cypher, corpus), stored_scores(cypher, corpus)
    old, new, shown = 0.5, 0.25, []
    for writes in count():
        with pytest.MonkeyPatch.context() as patch:
            dying_after(writes, patch)
            try:
                run(threshold=new)
                break
            except KeyboardInterrupt:
                shown.append([scores[old], scores[new]].index(stored_scores(cypher, corpus)))
        # The next run either tries again or goes back.
        old, new = (new, old) if writes % 2 else (old, new)
        run(threshold=old)
        assert whole_analysis(cypher, corpus) == whole[old]
    assert shown == sorted(shown)
    assert shown.count(0) > 4 < shown.count(1)


def test_an_analysis_that_lost_its_lock_is_never_shown(table, run, cypher, corpus):
    def end_the_lock(task, done, total):
        if (task, done) == ("Storing scores", 1):
            held = cypher(
                """SHOW TRANSACTIONS YIELD transactionId, metaData
                WHERE metaData.mavenrank_lock = $tag RETURN transactionId""",
                tag=corpus,
            )
            cypher("TERMINATE TRANSACTION $id", id=held[0]["transactionId"])

    with pytest.MonkeyPatch.context() as patch:
        # A known tag tells this lock from any other on the server.
        patch.setattr(
            "mavenrank_cypher.lock.uuid", SimpleNamespace(uuid4=lambda: SimpleNamespace(hex=corpus))
        )
        with pytest.raises(DatabaseUnavailableError):
            run(progress=end_the_lock)
    assert stored_scores(cypher, corpus) == {}
    assert run().changed


def test_a_queue_that_meets_another_goes_on_alone_where_it_stopped():
    done, refusals = [], [TransientError()]

    def contested():
        if refusals:
            raise DatabaseUnavailableError("Locked.") from refusals.pop()
        done.append("b")

    queue = [lambda: done.append("a"), contested, lambda: done.append("c")]
    write_in_parallel([queue], lambda: None, "Writing", silent)
    assert done == ["a", "b", "c"]
