"""The messages are made up, and so are their writers."""

import datetime as dt
import gzip
import random
from email.message import EmailMessage

import pytest

from mavenrank_loaders.cleaning.addresses import without_addresses, writer
from mavenrank_loaders.cleaning.own_words import own_words
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.mbox import FORMAT
from mavenrank_loaders.load import load
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Floor, Skipped, Understood
from tests.support.mutation import mutations

ANN = "ann at example.org (Ann Alder)"


def mail(number, body="Dredge it.", sender=ANN, headers="", date="Mon, 3 Mar 2008 10:00:00 +0100"):
    return (
        f"From ann at example.org  Mon Mar  3 10:00:00 2008\nFrom: {sender}\nDate: {date}\n"
        f"Subject: Re: [Harbors] Silt\nMessage-ID: <{number}@example.org>\n{headers}\n{body}\n\n"
    )


def answering(number):
    return f"In-Reply-To: <{number}@example.org>\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="2008-March.txt", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        records = FORMAT.read(Source.of(tmp_path / name), ReadOptions(**options))
        return [record for record in records if not isinstance(record, Understood)]

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_thread_is_a_debate_with_a_part_per_message(read, line_end):
    later = "Mon, 3 Mar 2008 04:30:00 -0500"
    archive = mail(1) + mail(2, "No.", "Bo Birch <bo@example.net>", answering(1), later) + mail(3) + mail(1)
    first, reply, other, copy = read(archive.replace("\n", line_end))
    assert first.key == reply.key != other.key
    assert first.part < reply.part
    assert (first.title, first.date) == ("Silt", dt.date(2008, 3, 3))
    [speech] = reply.speeches
    assert (speech.speaker.name, speech.text, speech.floor) == ("Bo Birch", "No.", Floor.TAKES)
    assert speech.reply_to == first.speeches[0].id
    assert copy == Skipped("further copies of a message")


@pytest.mark.parametrize("seed", range(5))
def test_threads_are_found_across_files_from_parents_alone(read, seed):
    chance = random.Random(seed)
    parents = [None if chance.random() < 0.2 or not at else chance.randrange(at) for at in range(30)]
    months = [mail(at, str(at), headers="" if up is None else answering(up)) for at, up in enumerate(parents)]
    for month in range(3):
        read("".join(months[month::3]), f"{month}.txt")
    parts = [part for month in range(3) for part in read("".join(months[month::3]), f"{month}.txt")]
    keys = {int(part.speeches[0].text): part.key for part in parts}
    assert all(keys[at] == keys[up] for at, up in enumerate(parents) if up is not None)
    assert len(set(keys.values())) == parents.count(None)


def test_references_give_the_root_even_where_it_is_missing(read, tmp_path):
    [root] = read(mail(1))
    [reply] = read(mail(3, headers="References: <1@example.org>\n\t<2@example.org>\n" + answering(2)))
    assert reply.key == root.key


def test_messages_that_answer_each_other_form_one_thread(read):
    one, other = read(mail(1, headers=answering(2)) + mail(2, headers=answering(1)))
    assert one.key == other.key


def test_a_line_of_the_body_that_starts_with_from_starts_no_message(read):
    [part] = read(mail(1, "Look.\n\nFrom here it is silt.\n\n>From there too."))
    assert part.speeches[0].text == "Look.\nFrom here it is silt.\nFrom there too."


@pytest.mark.parametrize(
    "body",
    [
        "On Mon, Mar 3, 2008 at 9:00 AM, Bo Birch\n<bo at example.net> wrote:\n> Leave it.\n\nDredge it.",
        "Dredge it.\nOn 3 Mar 2008, at 09:00, Bo Birch wrote:\n\nLeave it.",
        "Am 03.03.2008 um 09:00 schrieb Bo Birch:\n> Leave it.\nDredge it.",
        "2008/3/3 Bo Birch <bo@example.net>:\n>> Why?\n> Leave it.\n[...]\nDredge it.",
        '>>>>> "Bo" == Bo Birch writes:\n\n    Bo> Leave it.\n\nDredge it.',
        "Bo wrote:\n| Leave it.\n\nDredge it.",
        "> Leave it, for the harbor is deep enough for all the ships that we\nexpect\n> here.\nDredge it.",
        "Dredge it.\n\n-----Original Message-----\nFrom: Bo\nSent: Monday\n\nLeave it.",
        "-----Original Message-----\nFrom: Bo\nSent: Monday\n\n> Leave it.\n\nDredge it.",
        "Dredge it.\n\n________________________________\n*From:* Bo\n*Sent:* Monday\n\nLeave it.",
        "Dredge it.\n\n---------- Forwarded message ---------\nLeave it.",
        "Dredge it.\n\nFra: Bo\nSendt: mandag\n\nLeave it.",
        "Dredge it.\n\n---- On Mon, 03 Mar 2008 Bo wrote ----\n\nLeave it.",
        "Dredge it.\n\n在 2008年3月3日 10:00，Bo 写道：\n> Leave it.",
        "Dredge it.\n\nBegin forwarded message:\n\nLeave it.",
        "Dredge it.\n-- \nA ship in harbor is safe, but that is not what ships are for.",
        "Dredge it.\n\n--\nHarbor Board",
        "Dredge it.\n\nBest regards,\nA. Alder\nHarbor Board\n\nSent from my iPhone",
        "Dredge it.\n\n-Ann",
        "Dredge it.\n______________________________\nHarbors mailing list\nhttps://example.org",
        "Dredge it.\n\n\t[[alternative HTML version deleted]]\n-------- next part --------\nA file",
        "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\nDredge it.\n-----BEGIN PGP SIGNATURE-----\nabc",
    ],
)
def test_quotations_and_signatures_are_not_the_writers_words(body):
    assert own_words(body, "Ann Alder") == "Dredge it."


@pytest.mark.parametrize(
    "text",
    [
        "In 1997 the board wrote:\nthat it was too dear.",
        "Hello.\nThanks!\nIt works for me now.",
        "We meet at 10.30 at the quay.\nUse @property.",
        "The depths:\n| quay | 4 |",
    ],
)
def test_the_writers_own_lines_stay(text):
    assert own_words(text.replace("\n", "\n\n"), "Ann Alder") == text


def test_mime_parts(read):
    html = EmailMessage()
    html.set_content(
        "<style>p {}</style><p>Dredge\nthe café.</p><div>On Monday Bo wrote:</div>"
        "<blockquote>Leave it.</blockquote>Now.<div class='gmail_signature'>Harbor Board</div>",
        subtype="html",
        charset="latin-1",
        cte="base64",
    )
    enclosed = EmailMessage()
    enclosed.set_content("Leave it.")
    html.add_attachment(enclosed)
    html.add_attachment("Leave it.", filename="notes.txt")
    headers, body = html.as_string().split("\n\n", 1)
    [part] = read(mail(1, body, headers=f"{headers}\n"))
    assert part.speeches[0].text == "Dredge the café.\nNow."


@pytest.mark.parametrize(
    "address",
    [
        "zed@example.org",
        "<zed at example.org>",
        "zed at\nmail.example.org",
        "zed (at) example (dot) org",
        "zed[at]example.org",
        "zed AT example DOT org",
        "zed @end|ng |rom ex@mp|e@org",
        "https://example.org/options/zed%40example.org",
        "<mailto:zed@example.org>",
    ],
)
def test_addresses_are_removed(address):
    assert without_addresses(f"Ask {address} today").split() == ["Ask", "today"]


def test_no_record_holds_an_address(read):
    archive = mail(1, "Ask ann@example.org.", "ann at example.org (ann at example.org)", answering(0))
    records = read(archive.replace("Silt", "=?utf-8?q?For_ann=40example=2Eorg?="))
    assert records[0].title == "For"
    assert "example" not in repr(records)
    assert "ann" not in repr(records)


def test_one_address_is_one_writer_and_one_name_is_not():
    spellings = [
        ANN,
        "A. Alder <Ann@Example.org>",
        "ann@example.org (Ann)",
        '"Alder, A" <ann at example.org>',
    ]
    assert len({writer(each, []).id for each in [*spellings, "ann@example.org"]}) == 1
    assert [writer(each, []).name for each in spellings] == ["Ann Alder", "A. Alder", "Ann", "Alder, A"]
    assert writer("Ann Alder <ann@example.net>", []).id != writer(ANN, []).id


def test_writers_behind_a_lists_own_address_stay_apart():
    ann, bo = "Ann Alder via Harbors <list@example.org>", "'Bo Birch' via Harbors <list@example.org>"
    assert writer(ann, ["Ann Alder <ann@example.org>"]) == writer(ANN, [])
    assert writer(ann, []).id != writer(bo, []).id
    assert writer(bo, []).name == "Bo Birch"


def test_an_encoded_name_and_a_missing_date(read):
    [part] = read(mail(1, sender="zoe at example.org (=?iso-8859-1?q?Zo=EB_Yew?=)", date="soon"))
    assert (part.speeches[0].speaker.name, part.date) == ("Zoë Yew", dt.date(2008, 3, 3))


def test_damage_gives_records_or_an_input_error(read):
    headers = answering(1) + 'Content-Type: text/html; charset="utf-8"\nContent-Transfer-Encoding: 8bit\n'
    archive = mail(1, sender="=?utf-8?b?Wm/Dqw==?= <z@example.org>") + mail(2, "<p>No.</p>", headers=headers)
    outcomes = set()
    for damaged in mutations(archive.encode(), count=300):
        try:
            outcomes.add(type(read(damaged)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {list, InputError}


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_compressed_months_loaded_one_by_one_form_one_thread(graph, cypher, corpus, tmp_path, order):
    senders = [ANN, "ann at example.net (Ann Alder)", "ann at example.org"]
    for month, sender in enumerate(senders):
        message = mail(
            month, "We should dredge.", sender, answering(month - 1), f"3 Mar 200{month} 10:00 GMT"
        )
        (tmp_path / f"{month}.txt.gz").write_bytes(gzip.compress(message.encode()))
    for month in order:
        report = load(graph, corpus, [tmp_path / f"{month}.txt.gz"])
    assert (report.debates, report.speakers, report.replies, report.interruptions) == (1, 2, 2, 0)
    nodes = cypher("MATCH (n) WHERE n.mavenrank_key STARTS WITH $prefix RETURN n", prefix=f"{corpus}/")
    assert "Ann Alder" in repr(nodes)
    assert "example" not in repr(nodes)


def test_a_timetable_is_no_copied_message():
    text = "From: North Quay\nTo: Reef\nDate: Monday\nIt sails at noon."
    assert own_words(text, "Ann Alder") == text.replace("\n", " ")


@pytest.mark.parametrize("headers", ["From: bo@example.net\nTo: Ann", "From: Bo\nTo: Ann\nSubject: Silt"])
def test_an_address_or_a_subject_shows_a_copied_message(headers):
    assert own_words(f"Dredge it.\n\n{headers}\n\nLeave it.", "Ann Alder") == "Dredge it."


@pytest.mark.parametrize(
    "markup",
    [
        "<p>Dredge it.</p><div class='gmail_quote'><div>Leave it.</div></div>",
        "<div class='gmail_quote'><blockquote class='gmail_quote'>Leave it.</blockquote>Dredge it.</div>",
    ],
)
def test_gmails_quotation_is_not_the_writers(read, markup):
    [part] = read(mail(1, markup, headers="Content-Type: text/html\n"))
    assert part.speeches[0].text == "Dredge it."
