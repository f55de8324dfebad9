"""People read a period's name, while data and options keep its id."""

import pytest

from mavenrank.corpus import Corpus
from mavenrank.errors import NotFoundError
from mavenrank.questions.periods import PeriodNames
from mavenrank.render.score_tables import ranking_table
from tests.support.bundestag import FERRIES, record


@pytest.mark.parametrize(
    ("formats", "period", "caption"),
    [
        (["bundestag"], "20", "20th Bundestag"),
        (["govinfo", "hein-daily"], "102", "102nd Congress"),
        (["us-senate"], "105 to 106", "105th to 106th Congress"),
        (["govinfo"], "113", "113th Congress"),
        (["ca-hansard"], "41", "41st Parliament"),
        (["parlamint"], "2021", "period 2021"),
        (["parlamint"], "28-lower", "period 28-lower"),
        (["bundestag", "table"], "20", "period 20"),
        (["bundestag", "govinfo"], "20", "period 20"),
        ([None], "20", "period 20"),
        ([], "20", "period 20"),
    ],
)
def test_a_period_is_named_only_where_all_formats_agree(formats, period, caption):
    assert PeriodNames.of_formats(formats).caption(period) == caption


def test_captions_notes_and_errors_have_the_name_and_data_the_id(graph, settings, corpus, tmp_path):
    (tmp_path / "sitting.xml").write_text(record(FERRIES), encoding="utf-8")
    house = Corpus(graph, corpus, settings, warn=False)
    house.load(tmp_path / "sitting.xml")
    ranking = house.top(about="Fähren")
    assert ranking_table(ranking).caption.startswith("Fähren, 21st Bundestag: ")
    assert {ranking.period, *(row["period"] for row in ranking.to_rows())} == {"21"}
    assert house.search("Fähren", period="21").caption == "21st Bundestag"
    assert "Nobody spoke on Otter, 21st Bundestag." in house.top(about="Otter").notes
    with pytest.raises(NotFoundError, match=r"has 21 \(21st Bundestag\)"):
        house.top(about="Fähren", period="21st Bundestag")
