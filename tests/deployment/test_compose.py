"""Without a Docker engine: the file is validated, and its commands are run as plain processes."""

import json
import os
import shutil
import subprocess
import sys
import time
import tomllib
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from mavenrank.managed.configuration import ANY_PORTS, USUAL_PORTS, free_ports, neo4j_conf
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings

ROOT = Path(__file__).parents[2]
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])


@pytest.fixture(scope="module")
def config():
    """Runs `config` with only the given variables."""
    for compose in (["docker-compose"], ["docker", "compose"]):
        if (
            shutil.which(compose[0])
            and subprocess.run([*compose, "version"], capture_output=True).returncode == 0
        ):
            break
    else:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Docker Compose is not installed")

    def run(**variables):
        command = [*compose, "--env-file", os.devnull, "config", "--format", "json"]
        environment = {"PATH": PATH, "HOME": str(Path.home()), **variables}
        return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)

    return run


@pytest.fixture(scope="module")
def services(config):
    def render(**variables):
        run = config(**{"NEO4J_PASSWORD": "madeup123", **variables})
        assert (run.returncode, run.stderr) == (0, "")
        return json.loads(run.stdout)["services"]

    return render


def test_there_is_no_default_password(config):
    run = config()
    assert run.returncode != 0
    assert "NEO4J_PASSWORD" in run.stderr


def test_ports_are_on_loopback_the_graph_is_kept_and_files_are_read_only(services):
    neo4j, service = (services()[name] for name in ("neo4j", "mavenrank"))
    assert [port["host_ip"] for port in neo4j["ports"] + service["ports"]] == ["127.0.0.1"] * 3
    assert [(each["type"], each["target"]) for each in neo4j["volumes"]] == [("volume", "/data")]
    assert [(each["target"], each["read_only"]) for each in service["volumes"]] == [("/data", True)]
    assert service["depends_on"]["neo4j"]["condition"] == "service_healthy"


def test_neo4j_has_the_managed_servers_settings(services):
    environment = services()["neo4j"]["environment"]
    assert environment.pop("NEO4J_AUTH") == "neo4j/madeup123"
    assert environment.pop("NEO4J_server_memory_heap_max__size") == Settings.heap
    # The image's rule for turning a variable into a setting.
    given = {
        name.removeprefix("NEO4J_").replace("_", ".").replace("..", "_") + f"={value}"
        for name, value in environment.items()
    }
    assert given <= set(neo4j_conf(Settings(), USUAL_PORTS, {}).splitlines())
    assert {"dbms.usage_report.enabled=false", "client.allow_telemetry=false"} <= given


@pytest.mark.skipif(not shutil.which("wget"), reason="The image's health check needs wget")
def test_neo4js_health_check_passes_on_a_real_server(services, settings, graph):
    port = urlsplit(ManagedServer(settings).status().browser).port
    _, *check = services()["neo4j"]["healthcheck"]["test"]
    assert subprocess.run([part.replace(":7474", f":{port}") for part in check]).returncode == 0


def test_the_image_gets_what_the_wheel_needs_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    folders = {
        Path(each).parts[0] for each in project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    }
    rules = (ROOT / ".dockerignore").read_text().splitlines()
    assert "*" in rules
    assert {rule[1:] for rule in rules if rule.startswith("!")} == folders | {
        "pyproject.toml",
        "README.md",
        "LICENSE",
    }


@pytest.mark.slow
@pytest.mark.parametrize("token", ["", "a-made-up-token-for-tests"])
def test_the_services_command_environment_and_health_check(services, graph, tmp_path, token):
    port = free_ports(ANY_PORTS).http
    service = services(
        NEO4J_PASSWORD=graph.login.password,
        MAVENRANK_PORT=str(port),
        MAVENRANK_TOKEN=token,
        MAVENRANK_ALLOWED_HOSTS="mavens.example",
    )["mavenrank"]
    # Only the address of Neo4j differs: its name in compose means nothing outside Docker.
    environment = {
        **service["environment"],
        "NEO4J_URI": graph.login.uri,
        "PATH": PATH,
        "HOME": str(tmp_path),
    }

    def healthy():
        _, *check = service["healthcheck"]["test"]
        return subprocess.run(check, env=environment, capture_output=True).returncode == 0

    def answer(host, token):
        headers = {"Host": host} | ({"Authorization": f"Bearer {token}"} if token else {})
        return httpx.get(f"http://127.0.0.1:{port}/api/v1/corpora", headers=headers, timeout=60).status_code

    assert not healthy()
    process = subprocess.Popen(service["command"], env=environment, cwd=tmp_path)
    try:
        deadline = time.monotonic() + 300
        while not healthy():
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.5)
        assert answer(f"localhost:{port}", token) == answer("mavens.example", token) == 200
        assert answer("other.example", token) == 400
        assert answer("localhost", "") == (401 if token else 200)
    finally:
        process.terminate()
        process.wait()
