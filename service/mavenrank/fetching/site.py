"""Asking a publisher's server politely: one request at a time, under our own name, and patiently."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.metadata import version
from typing import TypeVar
from urllib.parse import urlsplit

import requests
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from mavenrank.errors import FetchError
from mavenrank_loaders.progress import Progress

T = TypeVar("T")

AGAIN = "Fetch again later. What has been downloaded is kept."
_TRIES = 8
_LONGEST_WAIT_SECONDS = 600
_TIMEOUT_SECONDS = 60
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)


class BadAnswerError(FetchError):
    """The server is there, but did not send what was asked for. It may still send other files."""


class Site:
    """One base address, which the environment variable `setting` replaces."""

    def __init__(self, setting: str, address: str, progress: Progress) -> None:
        self.address = (os.environ.get(setting) or address).rstrip("/")
        self.host = urlsplit(self.address).hostname
        if not self.host or not self.address.startswith(("http://", "https://")):
            raise FetchError(f"{setting} is not a web address.", f"Write it like {address}.")
        self.session = requests.Session()
        self.session.headers["User-Agent"] = f"MavenRank/{version('mavenrank')} (parliamentary research)"
        self.when_refused = f"Check {setting}, and that this machine may reach that address."
        self._progress = progress
        self._pause = _pause_seconds()
        self._free_at = 0.0

    def get(
        self, url: str, read: Callable[[requests.Response], T], headers: Mapping[str, str] | None = None
    ) -> T:
        """What `read` makes of the answer. It runs again if the connection breaks while it reads."""
        for attempt in range(1, _TRIES + 1):
            time.sleep(max(self._free_at - time.monotonic(), 0))
            wait = self._pause * 2 ** (attempt - 1)
            try:
                with self.session.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as answer:
                    if answer.status_code not in _PASSING_STATUSES:
                        self._check(answer)
                        return read(answer)
                    trouble = self._status(answer)
                    wait = max(wait, _asked_wait(answer))
            except requests.RequestException as fault:
                answer, trouble = (
                    requests.Response(),
                    f"{self.host} cannot be reached ({type(fault).__name__}).",
                )
            finally:
                self._free_at = time.monotonic() + self._pause
            if wait > _LONGEST_WAIT_SECONDS:
                raise FetchError(f"{trouble} It asks for a pause of {wait / 60:.0f} minutes.", AGAIN)
            self._progress(f"{trouble} Waiting", 0, None)
            self._free_at = time.monotonic() + wait
        # An error of the server's own may concern this one file.
        raise (BadAnswerError if answer.status_code == 500 else FetchError)(trouble, AGAIN)

    def listing(self, url: str, read: Callable[[requests.Response], T]) -> T:
        """Like `get`, for a page that says which files there are."""
        try:
            return self.get(url, read)
        except (ValueError, LookupError, TypeError):
            raise BadAnswerError(
                f"{self.host} did not send the usual list of files for {urlsplit(url).path}.",
                "It may be down for maintenance. If this lasts, download the files yourself and load them.",
            ) from None

    def _check(self, answer: requests.Response) -> None:
        if answer.status_code in (401, 403):
            raise FetchError(self._status(answer), self.when_refused)
        if answer.status_code not in (200, 304):
            raise BadAnswerError(self._status(answer), AGAIN)

    def _status(self, answer: requests.Response) -> str:
        return f"{self.host} answered {answer.status_code} ({answer.reason}) for {urlsplit(answer.url).path}."


def _asked_wait(answer: requests.Response) -> float:
    with suppress(KeyError, InvalidHeader):
        return Retry().parse_retry_after(answer.headers["Retry-After"])
    # api.data.gov counts requests by the hour.
    return 3600 if answer.headers.get("X-RateLimit-Remaining") == "0" and answer.status_code == 429 else 0


def _pause_seconds() -> float:
    text = os.environ.get("MAVENRANK_FETCH_PAUSE") or "0.5"
    with suppress(ValueError):
        if 0 <= float(text) < _LONGEST_WAIT_SECONDS:
            return float(text)
    raise FetchError(f"MAVENRANK_FETCH_PAUSE is {text!r}.", "Give the seconds between requests, such as 0.5.")
