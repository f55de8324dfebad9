import pytest

BRIDGE, SCHOOLS, AGAIN = "The <bridge> & $tolls$", "The schools", "The schools again"


@pytest.mark.parametrize(
    ("parameters", "titles"),
    [
        ({}, [BRIDGE, SCHOOLS, AGAIN]),
        ({"order": "newest", "limit": 2}, [AGAIN, SCHOOLS]),
        ({"order": "interruptions", "offset": 1}, [SCHOOLS, AGAIN]),
        ({"title": "SCHOOL"}, [SCHOOLS, AGAIN]),
        ({"period": "2023"}, [BRIDGE]),
        ({"since": "2024-02-01", "until": "2024-02-01"}, [SCHOOLS]),
        ({"speaker": "Di Pell"}, [BRIDGE, SCHOOLS]),
        ({"topic": "Roads"}, [BRIDGE]),
        ({"topic": "Tax", "speaker": "Di Pell"}, [SCHOOLS]),
        ({"debate": "bridge", "topic": "Roads", "speaker": "Di Pell"}, [BRIDGE]),
        ({"debate": "bridge", "topic": "Tax", "speaker": "Di Pell"}, []),
        ({"debate": AGAIN, "speaker": "Di Pell"}, []),
    ],
)
def test_debates_are_filtered_and_ordered(council, parameters, titles):
    assert [debate["title"] for debate in council("debates", **parameters)["items"]] == titles


def test_a_debate_has_its_turns_in_order(council):
    page = council("debates/bridge", offset=1, limit=3, text=True)
    held, interruption, chair = page["items"]
    assert (page["total"], page["debate"]["interruptions"]) == (10, 5)
    assert (held["holds_floor"], held["interrupts"], held["party"]) == (True, None, "Hill")
    assert interruption["interrupts"] == {
        "speech": held["id"],
        "speaker": held["speaker"],
        "evidence": "marked",
    }
    assert (chair["role"], chair["text"], chair["words"]) == ("chair", "Order.", 1)
    assert council(f"speeches/{chair['id']}")["text"] == "Order."


def test_a_title_must_fit_one_debate(council):
    assert council("debates/the schools")["debate"]["title"] == SCHOOLS
    assert "fits 2 debates" in council("debates/school", 422)["detail"]
    assert "/debates` lists them" in council("debates/ferries", 404)["detail"]


def test_the_command_lists_one_day_and_explains_a_bad_date(council, cli):
    shown = cli("debates", "--corpus", council.corpus, "--date", "2023-05-01").stdout
    assert BRIDGE in shown and SCHOOLS not in shown
    assert "2025-06-04" in cli("debates", "--corpus", council.corpus, "--date", "1/5/23").stderr
