"""The Bundestag's open data page, with a paged list of XML files for each term, and the list of members."""

import datetime as dt
import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import urljoin

import requests

from mavenrank.fetching.offers import Offer, Wanted
from mavenrank.fetching.site import BadAnswerError, Site

_LIST = re.compile(r"/ajax/filterlist/de/services/opendata/\d+-\d+")
_LINK = re.compile(r'href="([^"]*/(\d{5})(?:-data)?\.xml)"')
_ROSTER = "MdB-Stammdaten.zip"
_ROSTER_LINK = re.compile(rf'href="([^"]*/{re.escape(_ROSTER)})"')
_DATE = re.compile(rb'sitzung-datum="(\d\d?)\.(\d\d?)\.(\d{4})"')
_EARLIER_IN_A_ROW = 3
"""A file can be another sitting's by mistake, so one early date does not end the search."""


def offers(wanted: Wanted) -> Iterator[Offer]:
    site = Site("MAVENRANK_BUNDESTAG_URL", "https://www.bundestag.de", wanted.progress)
    page = site.listing(f"{site.address}/services/opendata", lambda page: page.text)
    earlier = 0
    for number, url in _newest_first(site, set(_LIST.findall(page))):
        day = _day(site, url, wanted.days)
        if day is None or day in wanted:
            yield Offer(site, url, f"{number}.xml", "bundestag")
        if day:
            earlier = earlier + 1 if day < wanted.since else 0
        if earlier == _EARLIER_IN_A_ROW:
            break
    # The page is searched first, because a corrected file gets a new address.
    roster = next(iter(_ROSTER_LINK.findall(page)), f"{site.address}/resource/blob/472878/{_ROSTER}")
    yield Offer(site, urljoin(site.address, unescape(roster)), _ROSTER, "bundestag-members", optional=True)


def _newest_first(site: Site, paths: set[str]) -> Iterator[tuple[str, str]]:
    """Yields the sittings from the newest back, and requests an older term's list only on reaching it."""
    terms = {path: links for path in sorted(paths) if (links := _links(site, path, 0))}
    if not terms:
        raise BadAnswerError(
            f"The open data page of {site.host} lists no plenary records.",
            "It may be down, or have been redesigned. If this lasts, download the files yourself.",
        )
    for path in sorted(terms, key=lambda path: max(terms[path]), reverse=True):
        links = terms[path]
        while more := [link for link in _links(site, path, len(links)) if link not in links]:
            links += more
        yield from sorted(dict(reversed(links)).items(), reverse=True)


def _links(site: Site, path: str, offset: int) -> list[tuple[str, str]]:
    def read(page: requests.Response) -> list[tuple[str, str]]:
        # A list is a fragment, so a whole page is an error page, and not the list's end.
        if "<html" in page.text.lower():
            raise ValueError(page.url)
        found = ((number, urljoin(page.url, unescape(link))) for link, number in _LINK.findall(page.text))
        return list(dict.fromkeys(found))

    return site.listing(f"{site.address}{path}?limit=20&noFilterSet=true&offset={offset}", read)


def _day(site: Site, url: str, known: dict[str, dt.date]) -> dt.date | None:
    """Reads a sitting's date from its first lines. None if they are no record's, as its download will say."""

    def read(answer: requests.Response) -> dt.date:
        day, month, year = map(int, _DATE.findall(next(answer.iter_content(65_536), b""))[0])
        return dt.date(year, month, day)

    if url not in known:
        try:
            known[url] = site.listing(url, read)
        except BadAnswerError:
            return None
    return known[url]
