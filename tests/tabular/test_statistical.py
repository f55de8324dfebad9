"""The files of R, Stata and SPSS. The people are made up, but for those in the real files."""

import datetime as dt
import tracemalloc

import numpy as np
import pandas as pd
import pyreadstat
import pytest
import rdata

from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.files.walk import visits
from mavenrank_loaders.records import Debate, Role
from tests.support.table_reading import of_kind, records_of, speeches_in

DAY = dt.date(1960, 9, 26)
FRAME = pd.DataFrame({"speaker": ["Zoë Yew", "Bo Rook"], "text": ["Fähren.", "Barges."], "date": [DAY] * 2})


def unpacked_records(path):
    return [record for visit in visits(path) for record in records_of(visit.source.path)]


def said(records):
    return [
        (d.date, s.speaker.name, s.speaker.party, s.text)
        for d in of_kind(Debate, records)
        for s in d.speeches
    ]


EXPECTED = [(DAY, "Zoë Yew", "Red", "Fähren."), (DAY, "Bo Rook", None, "Barges.")]


@pytest.mark.parametrize("write", [pyreadstat.write_dta, pyreadstat.write_sav])
def test_labelled_values_are_read_as_their_labels(tmp_path, write):
    write(FRAME.assign(party=[1, None]), tmp_path / "a", variable_value_labels={"party": {1: "Red"}})
    assert said(records_of(tmp_path / "a")) == EXPECTED


@pytest.mark.parametrize("version", [114, 117, 119])
def test_each_release_of_stata(tmp_path, version):
    frame = FRAME.assign(party=["Red", ""], date=pd.to_datetime(FRAME["date"]))
    frame.to_stata(tmp_path / "a.dta", version=version, convert_dates={"date": "td"})
    assert said(records_of(tmp_path / "a.dta")) == EXPECTED


@pytest.mark.parametrize(
    "options", [{}, {"compression": "bzip2"}, {"compression": None, "file_format": "ascii"}]
)
def test_r(tmp_path, options):
    frame = FRAME.assign(party=pd.Series(["Red", None], dtype=object), date=str(DAY)).astype(
        {"speaker": "category", "text": object, "date": object}
    )
    rdata.write_rds(tmp_path / "a.rds", frame, **options)
    rdata.write_rda(
        tmp_path / "a.RData", {"n": 2, "other": pd.DataFrame({"x": [1]}), "all": frame}, **options
    )
    assert (
        said(unpacked_records(tmp_path / "a.rds")) == said(unpacked_records(tmp_path / "a.RData")) == EXPECTED
    )


def test_rs_times_and_the_labels_that_it_took_from_stata(tmp_path):
    converter = rdata.conversion.ConverterFromPythonToR

    def with_attributes(values, is_object=True, **attributes):
        vector = converter().convert_to_r_object(np.array(values))
        vector.attributes = converter().convert_to_r_attributes(attributes)
        vector.info.attributes, vector.info.object = True, is_object
        return vector

    late = pd.Timestamp("1960-09-26 23:30", tz="America/Chicago").timestamp()
    labels = with_attributes([1.0], is_object=False, names=np.array(["Red"]))
    data = converter().convert_to_r_data(
        FRAME.assign(date=0, party=0).astype({"speaker": object, "text": object})
    )
    data.object.value[2:] = [
        with_attributes([late] * 2, tzone="America/Chicago", **{"class": np.array(["POSIXct", "POSIXt"])}),
        with_attributes([1.0, np.nan], labels=None, **{"class": "haven_labelled"}),
    ]
    first = data.object.value[3].attributes
    first.value = (labels, first.value[1])
    rdata.unparser.unparse_file(tmp_path / "a.rds", data, compression=None)
    assert said(records_of(tmp_path / "a.rds")) == EXPECTED


@pytest.mark.slow
def test_one_long_speech_does_not_multiply_the_memory_that_r_needs(tmp_path):
    texts = ["Ferries. " * 20_000, *(f"Barge {number}." for number in range(500))]
    rdata.write_rds(tmp_path / "a.rds", pd.DataFrame({"speaker": "Ada", "text": texts}, dtype=object))
    tracemalloc.start()
    try:
        assert len(speeches_in(unpacked_records(tmp_path / "a.rds"))) == 501
        assert tracemalloc.get_traced_memory()[1] < 150_000_000
    finally:
        tracemalloc.stop()


def test_what_is_no_table_or_is_cut_short_is_named(tmp_path):
    rdata.write_rds(tmp_path / "a.rds", [1, 2])
    with pytest.raises(NotARecordError, match="no data frame"):
        unpacked_records(tmp_path / "a.rds")
    pyreadstat.write_dta(FRAME, path := tmp_path / "a.dta")
    path.write_bytes(path.read_bytes()[:-90])
    with pytest.raises(InputError, match="Stata file is damaged"):
        records_of(path)


@pytest.mark.parametrize("suffix", ["dta", "rda"])
def test_parlspeech_equals_its_csv(shared_data, suffix):
    found = unpacked_records(shared_data / "more" / "r-and-stata" / f"uk_immigration.{suffix}")
    assert of_kind(Debate, found) == of_kind(
        Debate, records_of(shared_data / "tables" / "uk_immigration.csv")
    )


def test_a_real_tibble_whose_chairs_are_those_of_committees(shared_data):
    records = unpacked_records(shared_data / "more" / "r-and-stata" / "osnabrugge_samp.rds")
    speeches = speeches_in(records)
    assert (len(speeches), len({each.speaker.id for each in speeches})) == (959, 542)
    assert Role.CHAIR not in {each.role for each in speeches}
    assert records[0].date == dt.date(2019, 6, 13)
