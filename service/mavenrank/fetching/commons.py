"""TheyWorkForYou's folder of Commons debates, in which a day's corrections get later letters."""

import datetime as dt
import re
from collections.abc import Iterator

import requests

from mavenrank.fetching.offers import Offer, Wanted
from mavenrank.fetching.site import Site

_DEBATES = "https://www.theyworkforyou.com/pwdata/scrapedxml/debates"
_MEMBERS = "https://pages.mysociety.org/politician_data/data/uk_politician_data/latest"
_POSTS = "https://raw.githubusercontent.com/mysociety/parlparse/master/members"
_FILE = re.compile(r"debates(\d{4}-\d\d-\d\d)([a-z]*)\.xml")


def offers(wanted: Wanted) -> Iterator[Offer]:
    for variable, address, name, kind in (
        ("MAVENRANK_UK_MEMBERS_URL", _MEMBERS, "simple_memberships.parquet", "uk-members"),
        ("MAVENRANK_UK_MINISTERS_URL", _POSTS, "ministers-2010.json", "uk-ministers"),
    ):
        roster = Site(variable, address, wanted.progress)
        yield Offer(roster, f"{roster.address}/{name}", name, kind)
    site = Site("MAVENRANK_THEYWORKFORYOU_URL", _DEBATES, wanted.progress)
    letters = site.listing(f"{site.address}/", _last_letters)
    changed = site.listing(f"{site.address}/changedates.txt", _last_changes)
    for day, letter in letters.items():
        if day in wanted:
            name = f"debates{day}{letter}.xml"
            yield Offer(site, f"{site.address}/{name}", name, "uk-hansard", changed.get(name), str(day))


def _last_letters(index: requests.Response) -> dict[dt.date, str]:
    files = sorted(_FILE.findall(index.text), key=lambda file: (file[0], len(file[1]), file[1]))
    if not files:
        raise ValueError(index.url)
    return {dt.date.fromisoformat(day): letter for day, letter in files}


def _last_changes(log: requests.Response) -> dict[str, str]:
    """Reads when each file was last written, from a log whose lines have a time, a comma and a name."""
    return {name: time for time, name in re.findall(r"^(\d+),(\S+)", log.text, re.MULTILINE)}
