"""What a parliament's module is given, and what it yields."""

import datetime as dt
from dataclasses import dataclass

from mavenrank.fetching.site import Site
from mavenrank_loaders.progress import Progress


@dataclass(frozen=True)
class Wanted:
    since: dt.date
    until: dt.date
    progress: Progress
    days: dict[str, dt.date]
    """Kept between fetches, for the dates of sittings that a listing does not give."""

    def __contains__(self, day: dt.date) -> bool:
        return self.since <= day <= self.until


@dataclass(frozen=True)
class Offer:
    """A file that the publisher has."""

    site: Site
    url: str
    name: str
    format: str
    version: str | None = None
    """Changes when the file does. Without one, the server is asked whether the file has changed."""
    subject: str | None = None
    """What the file is the record of, where a correction comes under another name."""
    optional: bool = False
    """The records are of use without it, so its absence is noted and is no failure."""
