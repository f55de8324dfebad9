import datetime as dt

import pandas as pd
import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import ReadOptions
from mavenrank_loaders.tables import Layout, frame_table

LAYOUT = Layout("a table", {"date": ""}, ("date",), ("date",))


def rows(*cells, order=None):
    return frame_table(pd.DataFrame({"date": cells}), LAYOUT, ReadOptions(date_order=order))


def dates(*cells, order=None):
    return [row.date("date") for row in rows(*cells, order=order)]


@pytest.mark.parametrize(
    "cell",
    [
        *(
            "2024-03-02",
            "2024/3/2",
            "20240302",
            "2024-03-02T23:30:00-05:00",
            "2024-03-02 00:00:00",
            "2.3.2024",
        ),
        *("2 Mar 2024", "March 2, 2024", "02-Mar-24", "2 maart 2024", "Sat, 2 Mar 2024 23:30:00 -0500"),
        *(45353, 45353.75, 1709380800, 1709380800000, dt.datetime(2024, 3, 2, 23)),
    ],
)
def test_spellings(cell):
    assert dates(cell) == [dt.date(2024, 3, 2)]


def test_a_later_row_or_the_user_settles_the_order():
    assert dates("01/02/2024", "13/02/2024")[0] == dt.date(2024, 2, 1)
    assert dates("01/02/2024", "02/13/2024")[0] == dt.date(2024, 1, 2)
    assert dates("01/02/2024", order="mdy") == [dt.date(2024, 1, 2)]


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["01/01/2024", "01/02/2024"], "line 2: the date '01/02/2024' is ambiguous.*`date_order='dmy'`"),
        (["13/02/2024", "02/13/2024"], "'02/13/2024' does not have the order dmy"),
        *(([cell], "is not a date") for cell in ("2024-02-30", "yesterday", "March 2024", "12:01", "7")),
    ],
)
def test_nothing_is_guessed(cells, message):
    with pytest.raises(InputError, match=message):
        dates(*cells)


def test_a_span_takes_a_whole_year_or_month():
    assert [row.span("date", "date") for row in rows("1986", "2024-02")] == [
        (dt.date(1986, 1, 1), dt.date(1986, 12, 31)),
        (dt.date(2024, 2, 1), dt.date(2024, 2, 29)),
    ]
