"""One made-up table gives the same rows however it was saved, or an error that names the cause."""

import datetime as dt
import io
import random

import openpyxl
import pandas as pd
import pytest

from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables import Layout, frame_table, read_table
from tests.support.table_reading import saved

LAYOUT = Layout(
    "a table",
    {"speaker": "orator > name", "text": "", "date": "", "period": ""},
    ("speaker", "text"),
    ("date",),
)
ROWS = [
    ("José Muñoz", 'It’s "fine"; I say,\nat £5', dt.date(2024, 3, 1), "106"),
    ("Søren Holm", "NA", dt.date(2024, 3, 25), None),
]
FRAME = pd.DataFrame(ROWS, columns=list(LAYOUT.synonyms)).astype({"period": float, "date": "datetime64[s]"})
CSV = FRAME.to_csv(index=False)


def rows_of(table):
    return [(row.label("speaker"), row.text("text"), row.date("date"), row.label("period")) for row in table]


def read(folder, content, name="no-extension"):
    return rows_of(read_table(Source.of(saved(folder, content, name)), LAYOUT))


def binary(write, **options):
    write(buffer := io.BytesIO(), **options)
    return buffer.getvalue()


WAYS = {
    "semicolons": FRAME.to_csv(sep=";", decimal=",", date_format="%d.%m.%Y"),
    "tabs": FRAME.to_csv(sep="\t", date_format="%m/%d/%y"),
    "bars": FRAME.to_csv(sep="|", quoting=1, lineterminator="\r"),
    "title": f'A "title, with a quote\nExported,today\n\n{CSV},,,\n  \nTotal,,,106\n',
    "headings": CSV.replace("speaker,text", " Orator ,TEXT"),
    "byte order mark": FRAME.to_csv(index=False, quoting=1).encode("utf-8-sig"),
    "windows": CSV.encode("cp1252"),
    "utf-16": CSV.encode("utf-16"),
    "decomposed": CSV.replace("é", "e\u0301"),
    "header repeated": CSV.replace("Søren", "speaker,text,date,period\nSøren"),
    "numbered by R": CSV.replace("José", "1,José").replace("Søren", "2,Søren"),
    "json lines": FRAME.to_json(orient="records", lines=True, date_format="iso"),
    "json list": FRAME.to_json(orient="records", indent=2, date_format="iso"),
    "parquet": binary(FRAME.to_parquet),
    "xlsx": binary(FRAME.to_excel, startrow=3, startcol=2),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_rows_are_the_same(tmp_path, way):
    assert read(tmp_path, WAYS[way]) == ROWS


def test_a_dataframe_reads_as_its_file():
    assert rows_of(frame_table(FRAME, LAYOUT)) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_first_accent_may_come_late(tmp_path, encoding):
    content = "speaker,text\n" + "Ann,Ferries matter.\n" * 15_000 + "Renée,Ça va très bien à présent\n" * 300
    assert read(tmp_path, content.encode(encoding))[-1][0] == "Renée"


def test_utf8_with_some_garbled_letters_is_still_utf8(tmp_path):
    assert read(tmp_path, "speaker,text\nAnn,â€œyesâ€\x9d\n")[0][1] == "â€œyesâ€\x9d"


def test_tabs_without_quoting_keep_a_quotation(tmp_path):
    rows = read(tmp_path, 'speaker\ttext\nAnn\t"Never\nBob\t"Never," she said\n')
    assert [row[:2] for row in rows] == [("Ann", '"Never'), ("Bob", '"Never," she said')]


def test_sheets_of_one_kind_are_one_table_and_merged_cells_hold_for_each_row(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    first, second = book.create_sheet(), book.create_sheet()
    for row in [], [None, "speaker", "text"], [None, "Ann", "One"], [None, None, "Two"]:
        first.append(row)
    first.merge_cells("B3:B4")
    for row in ["text", "speaker"], ["Three", "Bob"]:
        second.append(row)
    rows = read(tmp_path, binary(book.save))
    assert [row[:2] for row in rows] == [("Ann", "One"), ("Ann", "Two"), ("Bob", "Three")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('speaker,text\nAnn,"Two\nlines"\nBob,"Cut sho', "line 4: a quote in this row is never closed"),
        ('speaker,text\nAnn,"Open\nBob,"Closed"\n', "line 2: a quote in this row is not closed"),
        ("speaker,text,period\nAnn,Whole,1\nBob,Cut sho", "line 3: the file ends after 2 of"),
        ("speaker,text\nAnn,Yes, indeed\n", "line 2: the header has 2 cells but this row has 3"),
        ("speaker,text,period\nAnn,No,\nBob,Yes, indeed,\n", "line 3: the header has 3 cells"),
        ("speaker,text\nAnn,Broken\nline\n", "line 3: the header has 2 cells but this row has 1"),
        ('{"speaker": "Ann", "text": "Yes"}\n{"speaker": "Bo', "line 2: it is not valid JSON"),
        ("speaker,text,Text\nAnn,a,b\n", "'text' and 'Text' could each be the text"),
        (WAYS["parquet"][:-20], "Parquet file is damaged"),
        (
            binary(FRAME.to_parquet, compression=None).replace("é".encode(), b"\xff!"),
            "Parquet file is damaged",
        ),
        (WAYS["xlsx"][:-200], "spreadsheet is damaged"),
    ],
    ids=range(11),
)
def test_damage_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_a_missing_column_lists_those_found(tmp_path):
    with pytest.raises(NotARecordError, match="column for text, and the columns found are 'speaker', 'rede'"):
        read(tmp_path, "A title\nspeaker;rede\nAnn;Ja, gut\n")


def test_any_text_survives_any_separator(tmp_path):
    chance = random.Random(0)
    for _ in range(60):
        texts = ["a" + "".join(chance.choices('ab é,;|\t"\n\\', k=12)) + "z" for _ in range(4)]
        frame = pd.DataFrame({"speaker": list("ABCD"), "text": texts})
        content = frame.to_csv(index=False, sep=chance.choice(",;|\t"))
        assert [row[1] for row in read(tmp_path, content)] == texts
