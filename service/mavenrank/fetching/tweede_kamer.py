"""The Tweede Kamer's OData service, in which a meeting (Vergadering) has several reports (Verslag)."""

import datetime as dt
from collections.abc import Iterator
from urllib.parse import quote, urlencode
from uuid import UUID

from pydantic import BaseModel, Field

from mavenrank.fetching.offers import Offer, Wanted
from mavenrank.fetching.site import Site

_ADDRESS = "https://gegevensmagazijn.tweedekamer.nl/OData/v4/2.0"
_PAGE = 250


class _Report(BaseModel):
    id: UUID = Field(alias="Id")
    kind: str | None = Field(None, alias="Soort")
    status: str | None = Field(None, alias="Status")
    changed: dt.datetime = Field(alias="GewijzigdOp")
    deleted: bool = Field(alias="Verwijderd")


class _Meeting(BaseModel):
    id: UUID = Field(alias="Id")
    start: dt.datetime = Field(alias="Datum")
    reports: list[_Report] = Field(alias="Verslag")


class _MeetingPage(BaseModel):
    value: list[_Meeting]


def offers(wanted: Wanted) -> Iterator[Offer]:
    site = Site("MAVENRANK_TWEEDE_KAMER_URL", _ADDRESS, wanted.progress)
    for meeting in _meetings(site, wanted):
        # A Casco is a frame without words.
        reports = [report for report in meeting.reports if not report.deleted and report.status != "Casco"]
        if reports and meeting.start.date() in wanted:
            last = max(reports, key=lambda report: (report.kind == "Eindpublicatie", report.changed))
            url, name = (
                f"{site.address}/Verslag({last.id})/resource",
                f"{meeting.start.date()}-{meeting.id}.xml",
            )
            yield Offer(site, url, name, "vlos", f"{last.id} {last.changed}", str(meeting.id))


def _meetings(site: Site, wanted: Wanted) -> list[_Meeting]:
    # A meeting's date is midnight in The Hague, which is the day before in UTC.
    first, last = wanted.since - dt.timedelta(days=1), wanted.until
    chosen = f"Verwijderd eq false and Datum ge {first}T00:00:00Z and Datum le {last}T23:59:59Z"
    meetings: dict[UUID, _Meeting] = {}
    while True:
        query = {"$filter": chosen, "$expand": "Verslag", "$orderby": "Datum,Id", "$top": _PAGE}
        url = f"{site.address}/Vergadering?{urlencode(query | {'$skip': len(meetings)}, quote_via=quote)}"
        page = site.listing(url, lambda answer: _MeetingPage.model_validate_json(answer.content)).value
        if all(meeting.id in meetings for meeting in page):
            return list(meetings.values())
        meetings |= {meeting.id: meeting for meeting in page}
