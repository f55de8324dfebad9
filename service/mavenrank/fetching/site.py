"""Asking a publisher's server politely: one request at a time, under our own name, and patiently."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.metadata import version
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader, MaxRetryError, ProtocolError

from mavenrank.errors import FetchError
from mavenrank_loaders.progress import Progress

T = TypeVar("T")

AGAIN = "Fetch again later. What has been downloaded is kept."
_TRIES = 8
_LONGEST_WAIT_SECONDS = 600
_TIMEOUT_SECONDS = 60
_BUSY_STATUSES = (408, 429, 502, 503, 504)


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
        self._pause = _pause_seconds()
        self._retries = _retries(self._pause, lambda: progress(f"Waiting for {self.host}", 0, None))
        for scheme in ("http://", "https://"):
            self.session.mount(scheme, HTTPAdapter(max_retries=self._retries))
        self._free_at = 0.0

    def get(
        self, url: str, read: Callable[[requests.Response], T], headers: Mapping[str, str] | None = None
    ) -> T:
        """Requests an address and returns what `read` makes of the answer. A broken download starts again."""
        time.sleep(max(self._free_at - time.monotonic(), 0))
        retries = self._retries
        try:
            while True:
                with self.session.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS) as answer:
                    self._check(answer)
                    try:
                        return read(answer)
                    except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError) as fault:
                        # The adapter's retries end where the body begins.
                        retries = retries.increment("GET", url, error=ProtocolError(fault))
                retries.sleep()
        except (requests.RequestException, MaxRetryError) as fault:
            raise FetchError(f"{self.host} cannot be reached ({type(fault).__name__}).", AGAIN) from None
        finally:
            self._free_at = time.monotonic() + self._pause

    def listing(self, url: str, read: Callable[[requests.Response], T]) -> T:
        """Requests and reads a page that says which files there are."""
        try:
            return self.get(url, read)
        except (ValueError, LookupError, TypeError):
            raise BadAnswerError(
                f"{self.host} did not send the usual list of files for {urlsplit(url).path}.",
                "It may be down for maintenance. If this lasts, download the files yourself and load them.",
            ) from None

    def _check(self, answer: requests.Response) -> None:
        status = answer.status_code
        trouble = f"{self.host} answered {status} ({answer.reason}) for {urlsplit(answer.url).path}."
        if status in (401, 403):
            raise FetchError(trouble, self.when_refused)
        if status in _BUSY_STATUSES:
            wait = _asked_wait(answer.raw)
            pause = f" It asks for a pause of {wait / 60:.0f} minutes." * (wait > _LONGEST_WAIT_SECONDS)
            raise FetchError(trouble + pause, AGAIN)
        if status not in (200, 304):
            raise BadAnswerError(trouble, AGAIN)


def _retries(pause: float, on_wait: Callable[[], None]) -> Retry:
    """Makes urllib3's policy, which gives up at once where the server asks for a long pause."""

    class Patience(Retry):
        def increment(self, *arguments: Any, **details: Any) -> Self:
            if (answer := details.get("response")) and _asked_wait(answer) > _LONGEST_WAIT_SECONDS:
                raise MaxRetryError(details["_pool"], None)
            on_wait()
            return super().increment(*arguments, **details)

        def get_backoff_time(self) -> float:
            return max(super().get_backoff_time(), pause)

        def get_retry_after(self, response: BaseHTTPResponse) -> float:
            return _asked_wait(response)

    statuses = (500, *_BUSY_STATUSES)
    return Patience(_TRIES - 1, status_forcelist=statuses, backoff_factor=pause, raise_on_status=False)


def _asked_wait(answer: BaseHTTPResponse) -> float:
    with suppress(KeyError, InvalidHeader):
        return Retry().parse_retry_after(answer.headers["Retry-After"])
    # api.data.gov counts requests by the hour.
    return 3600 if answer.headers.get("X-RateLimit-Remaining") == "0" and answer.status == 429 else 0


def _pause_seconds() -> float:
    text = os.environ.get("MAVENRANK_FETCH_PAUSE") or "0.5"
    with suppress(ValueError):
        if 0 <= float(text) < _LONGEST_WAIT_SECONDS:
            return float(text)
    raise FetchError(f"MAVENRANK_FETCH_PAUSE is {text!r}.", "Give the seconds between requests, such as 0.5.")
