"""The service while Neo4j is down or frozen."""

import time

import psutil
import pytest

from mavenrank.cli.commands.building import SAMPLE

pytestmark = pytest.mark.slow


def recovers(client, path):
    return any(client.get(path).is_success or time.sleep(0.5) for _ in range(60))


def test_503_while_neo4j_is_down_or_frozen_then_answers_again(own, serving):
    assert own.cli("load", SAMPLE / "records", "--corpus", "outage").returncode == 0
    password = own.managed.login().password
    with serving(own.cli) as client:
        speakers = client.get("corpora/outage/speakers").json()
        own.managed.stop()
        for path in ("health", "corpora", "corpora/outage/speakers"):
            response = client.get(path)
            assert (response.status_code, response.headers["content-type"]) == (
                503,
                "application/problem+json",
            )
            assert password not in response.text
        own.managed.start()
        assert recovers(client, "health")
        server = psutil.Process(own.managed.status().pid)
        server.suspend()
        try:
            assert client.get("health").status_code == 503
        finally:
            server.resume()
        assert recovers(client, "corpora/outage/speakers")
        assert client.get("corpora/outage/speakers").json() == speakers
        client.process.terminate()
        assert password not in "".join(client.process.communicate())
