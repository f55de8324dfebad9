import re

import pytest

from mavenrank_loaders.load import load
from tests.support.tables import table


@pytest.mark.parametrize(
    ("path", "status", "detail"),
    [
        ("corpora/{}/topics/Housng/mavens", 404, "Did you mean 'Housing'?"),
        ("corpora/{}x/topics", 404, "Did you mean"),
        ("corpora/A`B/topics", 404, "no corpus"),
        ("corpora/{}/topics/Housing/mavens?period=1066", 404, "This corpus has 2024"),
        ("corpora/{}/speakers/Maud Fenright", 404, "Maud Fenwright"),
        ("corpora/{}/documents/nothing", 404, "no document"),
        ("corpora/{}/topics/Housing/mavens?limit=1001", 422, "limit"),
        ("corpora/{}/topics/Housing/mavens?granularity=word", 422, "'speech' or 'speaker'"),
        ("corpora/{}/speakers?name=" + "a" * 501, 422, "500 characters"),
        ("nowhere", 404, "/docs"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_an_error_is_a_problem_that_says_what_to_do(client, demo, path, status, detail):
    response = client.get(path.format(demo))
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert response.json()["status"] == status
    assert detail in response.json()["detail"]


def test_before_an_analysis_the_command_to_run_is_named(graph, client, corpus, tmp_path):
    load(graph, corpus, [table(tmp_path, "a.csv", "speaker,text", "Ada Brill,Mend the bridge.")])
    response = client.get(f"corpora/{corpus}/topics")
    assert response.status_code == 409
    assert f"mavenrank analyze --corpus {corpus}" in response.json()["detail"]
    assert client.get(f"corpora/{corpus}/speakers/ada-brill").json()["topics"] == []


def test_the_docs_need_nothing_from_outside(client):
    page = client.get("http://localhost/docs").text
    files = re.findall(r'(?:src|href)="([^"]+)"', page)
    assert len(files) >= 2
    assert all(file.startswith("/") and client.get(f"http://localhost{file}").is_success for file in files)


def test_no_route_ignores_a_parameter(client):
    paths = client.app.openapi()["paths"]
    assert len(paths) > 40
    for path in paths:
        answer = client.get(re.sub(r"\{\w+\}", "x", path.removeprefix("/api/v1")), params={"zzz": "1"})
        assert (answer.status_code, answer.json()["detail"][:34]) == (
            422,
            "This route has no parameter 'zzz'.",
        ), path


def test_a_misspelt_or_repeated_parameter_is_refused_with_the_remedy(client, demo):
    def detail(query):
        return client.get(f"/corpora/{demo}/{query}").json().get("detail")

    assert detail("debates?Peroid=1") == "This route has no parameter 'Peroid'. Did you mean 'period'?"
    assert detail("debates?title=a&title=b") == "The parameter 'title' takes one value. Ask once for each."
    assert detail("search?q=ferry&without=a&without=b") is None
