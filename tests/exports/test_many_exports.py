import threading
from concurrent.futures import ThreadPoolExecutor

from mavenrank import limits
from mavenrank.corpus import exports


def test_exports_queue_while_other_requests_are_answered(client, demo, monkeypatch):
    started, go_on, write = threading.Semaphore(0), threading.Event(), exports.write_table

    def held_up(*arguments):
        started.release()
        go_on.wait(50)
        return write(*arguments)

    monkeypatch.setattr(exports, "write_table", held_up)
    # More than the 40 threads that serve requests.
    with ThreadPoolExecutor(45) as users:
        downloads = [users.submit(client.get, f"/corpora/{demo}/export/topics") for _ in range(45)]
        try:
            assert all(started.acquire(timeout=30) for _ in range(limits.EXPORTS_AT_ONCE))
            assert client.get(f"/corpora/{demo}/topics/ferries/network?top_nodes=50").status_code == 200
            assert not started.acquire(blocking=False)
        finally:
            go_on.set()
    assert {download.result().status_code for download in downloads} == {200}
