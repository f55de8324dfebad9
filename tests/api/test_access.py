import pytest
from fastapi.testclient import TestClient

from mavenrank.api.access import Access
from mavenrank.api.app import create_app

TOKEN = "a-made-up-token-for-tests"


@pytest.fixture
def serving(graph, settings):
    return lambda **access: TestClient(
        create_app(graph, settings, Access(**access)), "http://localhost/api/v1"
    )


@pytest.mark.parametrize(
    ("host", "local", "public"),
    [
        ("localhost:8000", 200, 200),
        ("127.0.0.1", 200, 200),
        ("[::1]:8000", 200, 200),
        ("192.0.2.7:8000", 400, 200),
        ("mavens.example", 400, 200),
        ("other.example", 400, 400),
        ("localhost.other.example", 400, 400),
        ("localhost@other.example", 400, 400),
    ],
)
def test_the_host_header_is_checked(serving, host, local, public):
    open_to_all = serving(host="0.0.0.0", public=True, allowed_hosts=frozenset({"mavens.example"}))
    assert serving().get("corpora", headers={"host": host}).status_code == local
    assert open_to_all.get("corpora", headers={"host": host}).status_code == public


def test_off_loopback_it_needs_a_token_or_the_word_public(cli):
    done = cli("serve", "--host", "0.0.0.0")
    assert done.returncode == 1
    assert "MAVENRANK_TOKEN" in done.stderr


def test_a_token_guards_everything_but_health(serving):
    client = serving(host="0.0.0.0", token=TOKEN)
    for path in ("corpora", "http://localhost/", "http://localhost/openapi.json"):
        assert client.get(path).status_code == 401
    for wrong in ("Bearer nope", "Basic !!!", "Bearer ", f"Bearer {TOKEN}x"):
        assert client.get("corpora", headers={"authorization": wrong}).status_code == 401
    assert client.get("corpora", headers={"authorization": f"Bearer {TOKEN}"}).status_code == 200
    assert client.get("corpora", auth=("anyone", TOKEN)).status_code == 200
    assert client.get("health").json() == {"status": "ok"}


def test_a_browser_with_a_wrong_token_is_told_in_words_what_to_type(serving):
    answer = serving(token=TOKEN).get(
        "http://localhost/", headers={"accept": "text/html"}, auth=("me", "wrong")
    )
    assert (answer.status_code, answer.headers["www-authenticate"][:5]) == (401, "Basic")
    assert answer.text.startswith("MavenRank needs its token")


def test_every_route_only_gets(client):
    paths = client.get("http://localhost/openapi.json").json()["paths"]
    assert {method for operations in paths.values() for method in operations} == {"get"}
