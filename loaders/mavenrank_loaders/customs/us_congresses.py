"""Which Congress sat when."""

import datetime as dt


def congress_on(date: dt.date) -> str:
    """The number of the Congress on a day. Since 1935 each starts on 3 January of an odd year."""
    year = date.year - (date < dt.date(date.year, 1, 3))
    return str((year - 1787) // 2)
