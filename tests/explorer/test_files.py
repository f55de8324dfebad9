"""The explorer's own files, as the service hands them out."""

import hashlib

from mavenrank.web import STATIC


def test_the_page_and_its_modules_come_with_a_strict_policy(client):
    for path, kind in {"": "text/html", "static/main.js": "text/javascript"}.items():
        headers = client.get(f"http://localhost/{path}").headers
        assert headers["content-type"].startswith(kind)
        assert headers["content-security-policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["content-security-policy"]


def test_a_missing_file_is_a_problem_like_any_other(client):
    response = client.get("http://localhost/static/missing.js")
    assert (response.status_code, response.headers["content-type"]) == (404, "application/problem+json")


def test_vendored_files_are_as_pinned_and_each_has_its_licence():
    vendor = STATIC / "vendor"
    pinned = dict(line.split()[1:] for line in (vendor / "manifest.txt").read_text().splitlines())
    found = {
        path.relative_to(vendor).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in vendor.glob("*/*")
    }
    assert found == pinned
    assert all(f"{name.split('/')[0]}/LICENSE" in pinned for name in pinned)
