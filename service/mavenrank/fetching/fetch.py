"""A fetch: list what the publisher has for some dates, and download what is new or corrected."""

import datetime as dt
from importlib import import_module
from os import PathLike
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field

from mavenrank.errors import FetchError, InvalidRequestError
from mavenrank.fetching import PARLIAMENTS
from mavenrank.fetching.folder import DownloadFolder
from mavenrank.fetching.offers import Wanted
from mavenrank.fetching.site import BadAnswerError
from mavenrank_cypher.wording import option
from mavenrank_loaders.progress import Progress, silent


class FetchReport(BaseModel):
    parliament: str
    folder: Path
    since: dt.date
    until: dt.date
    new: list[str] = []
    corrected: list[str] = []
    unchanged: list[str] = []
    failed: dict[str, str] = Field(
        default={}, description="The files that could not be had, each with the reason."
    )
    notes: list[str] = []


def fetch(
    parliament: str,
    *,
    since: dt.date | str | None = None,
    until: dt.date | str | None = None,
    folder: str | PathLike[str] | None = None,
    progress: Progress = silent,
) -> FetchReport:
    """Download a parliament's records and rosters into a folder, which by default has its name.

    Run again, it takes only what is new or corrected, and `since` may be left out.
    """
    if parliament not in PARLIAMENTS:
        raise InvalidRequestError(
            f"{parliament!r} cannot be fetched.", f"Choose from {', '.join(PARLIAMENTS)}."
        )
    path = Path(folder or parliament).expanduser()
    try:
        found = DownloadFolder(path, parliament)
        first, last = _span(_day(since) or found.ledger.since, _day(until))
        found.own.mkdir(parents=True, exist_ok=True)
        with FileLock(found.own / "lock", timeout=0):
            report = FetchReport(parliament=parliament, folder=path, since=first, until=last)
            _download(DownloadFolder(path, parliament), report, progress)
            return report
    except Timeout:
        raise FetchError(f"Another fetch is writing to {path}.", "Wait for it to end.") from None
    except OSError as fault:
        raise FetchError(
            f"{path} cannot be written: {fault.strerror or fault}.",
            "Name a folder that you may write to, on a disk with room, with " + option("folder") + ".",
        ) from None


def _download(folder: DownloadFolder, report: FetchReport, progress: Progress) -> None:
    folder.ledger.since = report.since
    publisher = import_module(f"mavenrank.fetching.{report.parliament.replace('-', '_')}")
    progress("Listing the files", 0, None)
    try:
        offers = list(publisher.offers(Wanted(report.since, report.until, progress, folder.ledger.days)))
    finally:
        folder.save()
    for done, offer in enumerate(offers):
        progress("Downloading", done, len(offers))
        try:
            getattr(report, folder.take(offer)).append(offer.name)
        except BadAnswerError as fault:
            if offer.optional:
                report.notes.append(
                    f"{offer.name} could not be fetched. {fault.cause} The next fetch tries again."
                )
            else:
                report.failed[offer.name] = fault.cause


def _span(since: dt.date | None, until: dt.date | None) -> tuple[dt.date, dt.date]:
    if since is None:
        raise InvalidRequestError(
            "A first fetch needs a first day.", "Give it as in " + option("since", "2025-01-01") + "."
        )
    until = until or dt.date.today()
    if since > until:
        raise InvalidRequestError(
            f"The first day, {since}, lies after {until}.", "Give an earlier " + option("since") + "."
        )
    return since, until


def _day(day: dt.date | str | None) -> dt.date | None:
    try:
        return None if day is None else dt.datetime.fromisoformat(str(day)).date()
    except ValueError:
        raise InvalidRequestError(f"{day!r} is not a date.", "Write it like 2025-06-04.") from None
