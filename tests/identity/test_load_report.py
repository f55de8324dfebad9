"""Whole loads of files that could mislead, and what their reports say. All people and words are made up."""

import hashlib
import warnings
from pathlib import Path

import pandas as pd
import pytest

import mavenrank
from mavenrank.cli.loading import show_load
from mavenrank.questions.load_report import LoadAnswer
from mavenrank_loaders.load import LoadOptions, load
from tests.support.tables import table

INPUTS = Path(__file__).with_name("inputs")
SPEAKERS = "MATCH (s:Speaker {corpus: $corpus}) RETURN s.name AS name, s.id AS id"
EVERYTHING = """
    MATCH (node {corpus: $corpus}) RETURN properties(node) AS stored
    UNION ALL MATCH (:Speaker {corpus: $corpus})-[link]->() RETURN properties(link) AS stored
"""


@pytest.fixture
def tried(graph, corpus):
    def report(*paths, **options):
        options = LoadOptions(dry_run=True, language="en", **options)
        return load(graph, corpus, [INPUTS / path for path in paths], options)

    return report


def counts(tallies):
    return {each.name: each.speeches for each in tallies}


def mailbox(folder, *senders):
    path = folder / "list.mbox"
    path.write_text(
        "".join(
            f"From x Sat Mar  2 10:00:00 2024\nFrom: {sender}\nSubject: Fares\nIn-Reply-To: <0@example.org>\n"
            f"Date: Sat, {day + 1} Mar 2024 10:00:00 +0000\nMessage-ID: <{day}@example.org>\n\nToo high.\n\n"
            for day, sender in enumerate(senders)
        )
    )
    return path


@pytest.mark.parametrize(
    ("path", "ranked"),
    [
        ("placeholder-id.csv", ["Ada Quill", "Bo Rook", "Cy Wren"]),
        ("unknown-surname.csv", ["Mr. ROOK", "Mr. ROOK of Ohio", "Mr. ROOK of Texas", "Ms. QUILL"]),
        ("mr-and-mrs.htm", ["Mr. Marsh", "Mrs. Marsh"]),
        ("mr-joins-a-woman", ["Ada Quill", "Cora Marsh", "Mr. Marsh"]),
        ("alias-overlap", ["Ada Quill", "Fay Heron"]),
        ("accents-merge.csv", ["Lê Văn Hùng", "Lê Văn Hưng", "Nguyễn Thị Thúy", "Nguyễn Thị Thủy"]),
        ("chair-names.csv", []),
    ],
)
def test_who_has_one_speech_each(tried, path, ranked):
    assert counts(tried(path).busiest) == dict.fromkeys(ranked, 1)


def test_officers_without_a_surname_stay_apart(tried):
    assert set(counts(tried("unknown-surname.csv").chairs)) == {
        "The CLERK",
        "The VICE PRESIDENT",
        "The Acting CHAIR",
    }


def test_two_fitting_aliases_are_reported(tried):
    [doubt] = tried("alias-overlap").ambiguous
    assert (doubt.speeches, doubt.candidates) == (2, ["Fay Heron (fay-heron)", "Max Tern (max-tern)"])


def test_speaker_1_of_two_meetings_is_two_people(tried):
    assert [each.speeches for each in tried("speaker-1").busiest] == [1, 1, 1, 1]


def test_a_speaker_note_names_the_chair(tried):
    report = tried("tei-chair-note.xml")
    assert (counts(report.chairs), report.chair_speeches, report.interruptions) == ({"Luc Héron": 4}, 4, 0)


def test_a_committees_chair_is_ranked(tried):
    assert counts(tried("committee-chair-column.csv").busiest) == {"Ada Quill": 2, "Bo Rook": 1}


def test_whom_a_table_calls_the_chair_is_shown_and_can_be_overruled(tried, tmp_path):
    rows = "Ada Quill,chair,Fares are high.", "Bo Rook,,Order.", "Ada Quill,chair,So are tolls."
    speeches = table(tmp_path, "speeches.csv", "speaker,role,text", *rows)
    assert counts(tried(speeches).chairs) == {"Ada Quill": 2}
    aliases = table(tmp_path, "aliases.csv", "alias,speaker", "Ada Quill,(not the chair)", "Bo Rook,(Chair)")
    report = tried(speeches, aliases)
    assert (counts(report.busiest), counts(report.chairs)) == ({"Ada Quill": 2}, {"Bo Rook": 1})


def test_the_president_of_a_press_conference_is_ranked(tried, tmp_path):
    rows = "Press,Ada Quill,Why?", "Press,THE PRESIDENT," + "Because ferries matter. " * 50
    report = tried(table(tmp_path, "press.csv", "debate,speaker,text", *rows))
    assert (counts(report.busiest), report.chairs) == ({"Ada Quill": 1, "THE PRESIDENT": 1}, [])


def test_crowds_are_nobody(tried, tmp_path):
    report = tried("crowds.csv")
    assert (counts(report.busiest), len(report.nobody), report.interruptions) == ({"Ada Quill": 3}, 7, 0)
    assert tried("crowds.csv", table(tmp_path, "a.csv", "alias,speaker", "Ada Quill,(nobody)")).speakers == 0


def test_real_canadian_tables(tried, shared_data):
    report = tried(shared_data / "more/lipad")
    assert (report.chair_speeches, counts(report.nobody)["Some hon. members"]) == (36, 9)


def test_an_alias_changes_the_chair_of_stored_debates_and_can_be_taken_back(graph, corpus, tmp_path):
    path = INPUTS / "placeholder-id.csv"
    load(graph, corpus, [path], LoadOptions(language="en"))
    for name, documents in (("Bo Rook", 2), ("Nobody Here", 3)):
        aliases = table(tmp_path, "aliases.csv", "alias,speaker", f"{name},(chair)")
        tried = load(graph, corpus, [aliases], LoadOptions(dry_run=True, on_conflict=lambda _: "replace"))
        report = load(graph, corpus, [aliases], LoadOptions(on_conflict=lambda _: "replace"))
        assert (report.documents, report.chair_speeches) == (documents, 3 - documents)
        assert (tried.chairs, tried.busiest) == (report.chairs, report.busiest)


def test_the_suggested_aliases_work_as_printed(tried, tmp_path, capsys):
    names = [
        "William Tern",
        "William Tern",
        "Bill Tern",
        "W. Tern",
        '"Rook, Bo (London)"',
        "Bo Rook",
        "Cy Rook",
    ]
    rows = [f"2024-03-05,Ferries,{name},Speech {number}." for number, name in enumerate(names)]
    speeches = table(tmp_path, "speeches.csv", "date,debate,speaker,text", *rows)
    show_load(LoadAnswer(**dict(tried(speeches))))
    lines = capsys.readouterr().out.splitlines()
    aliases = table(tmp_path, "aliases.csv", *lines[lines.index("alias,speaker") : -1])
    report = tried(speeches, aliases)
    assert counts(report.busiest) == {"William Tern": 4, "Bo Rook": 2, "Cy Rook": 1}
    assert (report.doubles, report.joined[0].spellings) == ([], ["Bill Tern", "W. Tern"])


def test_a_writer_with_three_addresses(tried, tmp_path):
    senders = [f"Ann Lee <ann@{host}.example>" for host in "abc"]
    mail = mailbox(tmp_path, *senders, "annie <ann@c.example>", "Bo Rook <bo@a.example>")
    assert [each.name for each in tried(mail).doubles] == ["Ann Lee"] * 2
    report = tried(mail, table(tmp_path, "aliases.csv", "alias,speaker", "Ann Lee,Ann Lee"))
    assert (counts(report.busiest), report.ambiguous) == ({"Ann Lee": 4, "Bo Rook": 1}, [])


def test_nothing_stored_confirms_a_guessed_address(graph, cypher, corpus, tmp_path):
    mailbox(tmp_path, "Ann Lee <ann@example.org>", "bob@example.org")
    table(tmp_path, "posts.csv", "id,speaker,text", "<9.cy@example.org>,cy@example.org,Fares are high.")
    table(tmp_path, "people.csv", "speaker_id,speaker,gender", "cy@example.org,Cy Wren,F")
    report = load(graph, corpus, [tmp_path], LoadOptions(language="en"))
    assert (report.speakers, report.attributes) == (3, ["gender"])
    stored = str(cypher(EVERYTHING, corpus=corpus))
    for guess in (f"{name}@example.org" for name in ("ann", "bob", "cy", 0, 1)):
        assert hashlib.sha256(guess.encode()).hexdigest()[:6] not in stored
    assert "example" not in stored
    assert not load(graph, corpus, [tmp_path]).changed


def test_a_rosters_columns_are_stored_only_if_usual_or_named(tried, tmp_path):
    speeches = table(tmp_path, "speeches.csv", "speaker,wing,mood,text", "Ann Lee,left,cross,Fares are high.")
    assert tried(speeches, "private-roster.csv").attributes == ["gender"]
    named = tried(speeches, "private-roster.csv", attributes=("Date of birth",))
    assert named.attributes == ["date_of_birth", "gender"]


def test_a_speech_tables_named_column(tried, tmp_path):
    speeches = table(tmp_path, "speeches.csv", "speaker,wing,mood,text", "Ann Lee,left,cross,Fares are high.")
    assert tried(speeches, attributes=("wing",)).attributes == ["wing"]


def test_an_id_in_another_script_stays_with_its_speaker(graph, cypher, corpus):
    load(graph, corpus, [INPUTS / "cyrillic-march.csv"], LoadOptions(language="ru"))
    before = cypher(SPEAKERS, corpus=corpus)
    load(graph, corpus, [INPUTS / "cyrillic-april.csv"])
    assert [row["name"] for row in cypher(SPEAKERS, corpus=corpus) if row not in before] == ["Анна Белова"]


@pytest.mark.parametrize(("chosen", "language"), [(None, "nl"), ("en", "en")])
def test_the_language_follows_the_whole_corpus_unless_it_was_chosen(graph, corpus, chosen, language):
    assert load(graph, corpus, [INPUTS / "dutch-trial.csv"], LoadOptions(language=chosen)).language == "en"
    assert load(graph, corpus, [INPUTS / "dutch-more.csv"]).language == language


def test_the_report_as_a_frame_and_in_a_notebook(tried):
    answer = LoadAnswer(**dict(tried("crowds.csv")))
    frame = answer.to_frame().set_index(["section", "finding"])["count"]
    assert (frame["Totals", "speeches"], frame["Treated as nobody", "Audience"]) == (10, 1)
    assert ("Dates", "2024-03-05") in frame.index
    assert "Some hon. members" in answer._repr_html_()


def test_a_ranking_in_memory_confirms_no_address_either():
    writers = [f"{name}@example.org" for name in ("ann", "bob", "cy")]
    texts = ["The ferry fares are high.", "The ferry fares are fair.", "The ferry is late."]
    table = pd.DataFrame({"speaker": writers, "topic": "Ferries", "text": texts})
    with warnings.catch_warnings(action="ignore"):
        ranking = mavenrank.rank(table, language="en").to_csv()
    assert ranking.count("mail-") >= 3
    assert [each for each in writers if hashlib.sha256(each.encode()).hexdigest()[:6] in ranking] == []
