"""How the readers divide question time. The inline records are made up, and so are their people."""

import random
from collections import Counter
from pathlib import Path

import pytest

from mavenrank_loaders.customs.question_time import by_asker
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.records import Debate, Printed, Role, Speech
from tests.support.table_reading import of_kind, records_of

SITTING = Path(__file__).parents[1] / "stores" / "question_time" / "sitting.xml"


def questions_in(path, **options):
    return [each for each in of_kind(Debate, records_of(path, **options)) if each.occasion == "questions"]


def written(tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return tmp_path / name


def test_the_bundestags_questions_keep_their_answers_and_follow_ups():
    found = [
        (
            each.key,
            each.hour,
            each.title,
            [turn.speaker.surname for turn in each.speeches if turn.role != "chair"],
        )
        for each in questions_in(SITTING)
    ]
    asked, tabled = "bt-21-007-2", "bt-21-007-3"
    first = ["Finch", "Rook", "Finch", "Rook", "Finch", "Wren", "Finch", "Berg", "Finch"]
    assert found == [
        (asked, asked, "Befragung der Bundesregierung: Frage von Bo Rook", first),
        (f"{asked}-q02", asked, "Befragung der Bundesregierung: Frage von Cy Wren", ["Wren", "Finch"]),
        (tabled, tabled, "Fragestunde: Höhe der Zölle", ["Tal", "Rook", "Tal", "Wren", "Tal"]),
        (f"{tabled}-q02", tabled, "Fragestunde: Bau der Brücke", ["Tal"]),
    ]


def test_dividing_by_asker_keeps_every_turn_in_order_and_gives_each_question_an_answer():
    roles = {"Ada": Role.MEMBER, "Bo": Role.MEMBER, "Cy": Role.MINISTER, "Di": Role.CHAIR}
    draw, sizes = random.Random(1), set()
    for _ in range(200):
        names = draw.choices(list(roles), k=draw.randint(1, 14))
        turns = tuple(Speech(Printed(name), str(at), roles[name]) for at, name in enumerate(names))
        questions = list(by_asker(Debate("key", "Title", turns), "hour"))
        sizes.add(len(questions))
        assert tuple(turn for each in questions for turn in each.speeches) == turns
        assert questions[0].key == "key"
        assert len({each.key for each in questions}) == len(questions)
        if len(questions) > 1:
            assert all({Role.MEMBER, Role.MINISTER} <= {t.role for t in each.speeches} for each in questions)
    assert {1, 2, 3} <= sizes


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "count"),
    [
        ("uk-hansard/debates2023-03-28d.xml", 34),
        ("uk-hansard/debates2016-03-11b.xml", 0),
        ("more/twfy/lordspages/daylord2009-10-27a.xml", 4),
        ("unseen/northern-ireland/ni2009-10-12.xml", 11),
        ("au-hansard/2005.xml", 20),
        ("ca-hansard/44-1-200-en.xml", 27),
        ("nl-handelingen/h-tk-20202021-102-2.xml", 1),
        ("nl-handelingen/h-tk-20202021-102-7.xml", 0),
    ],
)
def test_the_questions_of_a_real_day_are_one_question_time(shared_data, file, count):
    assert list(Counter(each.hour for each in questions_in(shared_data / file)).values()) == [count][:count]


@pytest.mark.slow
def test_an_austrian_question_time_has_its_thirteen_questions(austrian_sittings):
    questions = questions_in(next(austrian_sittings(16).rglob("*00091.xml")))
    assert (len(questions), len({each.hour for each in questions})) == (13, 1)


def test_akoma_ntoso_names_its_questions(tmp_path):
    def section(kind, title, *inner):
        said = "".join(inner) or "<speech><from>Deputy Rook</from><p>When does the ferry sail?</p></speech>"
        return f'<debateSection name="{kind}"><heading>{title}</heading>{said}</debateSection>'

    body = section("questions", "Questions", section("question", "Ferries"), section("question", "Ports"))
    body += section("debate", "Bill")
    text = f"<akomaNtoso><debate><debateBody>{body}</debateBody></debate></akomaNtoso>"
    questions = questions_in(written(tmp_path, "day.xml", text))
    assert [each.title for each in questions] == ["Questions: Ferries", "Questions: Ports"]
    assert len({each.hour for each in questions}) == 1


def test_the_tweede_kamers_reports_name_their_questions(tmp_path):
    turn = "<woordvoerder><tekst><alinea><alineaitem>Waarom?</alineaitem></alinea></tekst></woordvoerder>"
    titles = ("Vragenuur: Vragen Roek", "Begroting")
    items = "".join(f"<activiteit><titel>{title}</titel>{turn}</activiteit>" for title in titles)
    meeting = f'<vergadering objectid="1"><datum>2024-03-05</datum>{items}</vergadering>'
    text = f'<vlosCoreDocument Timestamp="2024-03-06T00:00:00">{meeting}</vlosCoreDocument>'
    assert [each.title for each in questions_in(written(tmp_path, "day.xml", text))] == [titles[0]]


def test_lipad_names_its_questions(tmp_path):
    rows = "2004-03-05,Ada Brill,Why?,Oral Question Period,Ferries\n2004-03-05,Ada Brill,No.,Orders,Bill\n"
    path = written(tmp_path, "day.csv", "speechdate,speakername,speechtext,maintopic,subtopic\n" + rows)
    assert [each.title for each in questions_in(path)] == ["Ferries"]


def table(tmp_path, *occasions):
    rows = [
        f"2024-03-0{1 + at // 3},Item {at // 2},Ada Brill,Turn {at}.,{each}"
        for at, each in enumerate(occasions)
    ]
    return written(tmp_path, "table.csv", "\n".join(["date,debate,speaker,text,Occasion", *rows]))


def test_a_table_gives_the_occasion_of_each_row(tmp_path):
    questions = questions_in(table(tmp_path, "", "Questions", "question time", "QUESTIONS", "Debate"))
    assert [[turn.text for turn in each.speeches] for each in questions] == [
        ["Turn 1."],
        ["Turn 2."],
        ["Turn 3."],
    ]
    assert questions[0].hour == questions[1].hour != questions[2].hour


def test_a_slip_in_the_column_is_named_but_a_column_that_means_something_else_is_not_read(tmp_path):
    with pytest.raises(InputError, match=r"questoins.*debate or questions"):
        questions_in(table(tmp_path, "debate", "questions", "questoins"))
    assert questions_in(table(tmp_path, "rally", "questions", "funeral")) == []
