"""Which Parliament sat on a day. Recent files give a wrong `parliament.no`."""

import datetime as dt
from bisect import bisect

_ELECTIONS = [
    dt.date.fromisoformat(day)
    for day in """
        1901-03-29 1903-12-16 1906-12-12 1910-04-13 1913-05-31 1914-09-05 1917-05-05 1919-12-13
        1922-12-16 1925-11-14 1928-11-17 1929-10-12 1931-12-19 1934-09-15 1937-10-23 1940-09-21
        1943-08-21 1946-09-28 1949-12-10 1951-04-28 1954-05-29 1955-12-10 1958-11-22 1961-12-09
        1963-11-30 1966-11-26 1969-10-25 1972-12-02 1974-05-18 1975-12-13 1977-12-10 1980-10-18
        1983-03-05 1984-12-01 1987-07-11 1990-03-24 1993-03-13 1996-03-02 1998-10-03 2001-11-10
        2004-10-09 2007-11-24 2010-08-21 2013-09-07 2016-07-02 2019-05-18 2022-05-21 2025-05-03
    """.split()  # noqa: SIM905
]
_TERM = dt.timedelta(days=3 * 365)


def parliament_on(day: dt.date) -> str | None:
    """The number of the Parliament on a day, by its elections. Recent files' `parliament.no` is wrong."""
    return str(bisect(_ELECTIONS, day)) if _ELECTIONS[0] < day < _ELECTIONS[-1] + _TERM else None
