"""Each format's citations and addresses. The records are made up."""

import pytest

from mavenrank_loaders.formats import (
    akoma_ntoso,
    au_hansard,
    bundestag,
    ca_hansard,
    govinfo,
    handelingen,
    parlamint,
    table,
    uk_hansard,
    vlos,
)
from tests.support import bundestag as bt
from tests.support.reading import records

RECORD = "https://dserver.bundestag.de/btp/21/21007.pdf"


@pytest.fixture
def places(tmp_path):
    def read(module, text, name="record.xml", **options):
        (tmp_path / name).write_text(text)
        debates = records(module.FORMAT, tmp_path / name, **options)
        return [(each.citation, each.url) for debate in debates for each in debate.speeches]

    return read


def on_page(page, onwards=""):
    return f"Plenarprotokoll 21/7, S. {page}{onwards}", f"{RECORD}#P.{page}"


def test_a_bundestag_turn_is_cited_from_the_last_page_that_the_contents_give(places):
    contents = bt.paged(("ID1", 115), (bt.WREN, 118), ("ID2", 119), ("ID3", 119), ("ID4", 125))
    no_page = ("Plenarprotokoll 21/7", RECORD)
    assert places(bundestag, bt.record(bt.FERRIES, contents=contents)) == [
        no_page,
        no_page,
        on_page(115, " ff."),
        no_page,  # The chair, somewhere on pages 115 to 119.
        *[on_page(118, " f.")] * 3,  # The question, its answer and the chair.
        on_page(119),
        on_page(119, " ff."),
        on_page(125, " ff."),
        no_page,
    ]


@pytest.mark.parametrize("misprint", [9545, "", "x"])
def test_a_page_that_is_out_of_order_or_missing_is_not_cited(places, misprint):
    contents = bt.paged(("ID1", misprint), (bt.WREN, 118), ("ID2", 119), ("ID3", 120), ("ID4", 121))
    found = places(bundestag, bt.record(bt.FERRIES, contents=contents))
    assert {citation for citation, _ in found[:7]} == {"Plenarprotokoll 21/7"}
    assert found[8] == on_page(120, " f.")


@pytest.mark.parametrize(
    ("series", "column", "citation", "page"),
    [
        ("debate", "810", "HC Deb 28 March 2023, col 810", "debates"),
        ("westminhall", "12", "HC Deb 28 March 2023, col 12WH", "whall"),
        ("lords", "GC7", "HL Deb 28 March 2023, col GC7", "lords"),
        ("ni", "0", "Northern Ireland Assembly, Official Report, 28 March 2023", "ni"),
    ],
)
def test_hansard_is_cited_by_column(places, series, column, citation, page):
    turn = f'id="uk.org.publicwhip/{series}/2023-03-28d.810.3" speakername="Ada Quill" colnum="{column}"'
    found = places(uk_hansard, f"<publicwhip><speech {turn}><p>Ferries matter.</p></speech></publicwhip>")
    assert found == [(citation, f"https://www.theyworkforyou.com/{page}/?id=2023-03-28d.810.3")]


@pytest.mark.parametrize(("name", "item"), [("CREC-2005-09-20-pt1-PgS10-2", True), ("saved", False)])
def test_the_congressional_record_is_cited_by_the_pages_of_each_turn(places, name, item):
    page = """<pre>[Congressional Record Volume 151, Number 99 (Tuesday, September 20, 2005)]
[Senate]
[Pages S10-S12]
From the Congressional Record Online

  Mr. QUILL. Mr. President, I agree with Mr. ROOK. The ferries are

[[Page S11]]

late again.
  Mr. ROOK. I yield.

[[Page S12]]

  Mr. QUILL. I thank him.
  Mr. ROOK. I yield.
</pre>"""
    url = "https://www.govinfo.gov/app/details/CREC-2005-09-20" + (f"/{name}" if item else "")
    pages = [f"151 Cong. Rec. S{number} (daily ed. Sept. 20, 2005)" for number in ("10-S11", 11, 12, 12)]
    assert places(govinfo, page, f"{name}.htm") == [(each, url) for each in pages]


def test_canadas_hansard_links_to_the_intervention(places):
    facts = {"MetaDateNumYear": 2023, "MetaDateNumMonth": 5, "MetaDateNumDay": 18}
    facts |= {"ParliamentNumber": 44, "SessionNumber": 1, "MetaNumberNumber": 200}
    items = "".join(f'<ExtractedItem Name="{name}">{value}</ExtractedItem>' for name, value in facts.items())
    turn = "<PersonSpeaking>Ms. Ada Quill:</PersonSpeaking><Content><ParaText>Yes.</ParaText></Content>"
    body = f'<HansardBody><Intervention id="77">{turn}</Intervention></HansardBody>'
    assert places(ca_hansard, f"<Hansard>{items}{body}</Hansard>") == [
        (
            "House of Commons Debates, 44-1, No. 200 (18 May 2023)",
            "https://www.ourcommons.ca/DocumentViewer/en/44-1/house/sitting-200/hansard#Int-77",
        )
    ]


@pytest.mark.parametrize("country", ["ie", "za"])
def test_only_the_oireachtas_has_addresses_in_akoma_ntoso(places, country):
    work = f'<FRBRthis value="/akn/{country}/debateRecord/dail/2020-02-20/debate/main"/>'
    body = '<debateSection eId="dbsect_4"><speech><from>Ada Quill</from><p>Yes.</p></speech></debateSection>'
    record = f'<FRBRWork>{work}<FRBRdate date="2020-02-20"/></FRBRWork><debateBody>{body}</debateBody>'
    irish = "https://www.oireachtas.ie/en/debates/debate/dail/2020-02-20/4/"
    expected = ("Dáil Éireann debate, 20 February 2020", irish) if country == "ie" else (None, None)
    assert places(akoma_ntoso, f"<akomaNtoso>{record}</akomaNtoso>") == [expected]


def test_the_dutch_records_are_cited_by_year_and_sitting(places):
    item = "<agendapunt><spreekbeurt><tekst><al>Ja.</al></tekst></spreekbeurt></agendapunt>"
    record = f"<officiele-publicatie><handelingen>{item}</handelingen></officiele-publicatie>"
    assert places(handelingen, record, "h-tk-20242025-87-15.xml") == [
        (
            "Handelingen II 2024/25, nr. 87, item 15",
            "https://zoek.officielebekendmakingen.nl/h-tk-20242025-87-15.html",
        )
    ]
    report = """<vlosCoreDocument Timestamp="2025-07-02T10:00:00"><vergadering objectid="m" soort="{}">
        <vergaderjaar>2024-2025</vergaderjaar><vergaderingnummer>98</vergaderingnummer><datum>2025-07-02</datum>
        <activiteit><woordvoerder><tekst><alineaitem>Ja.</alineaitem></tekst></woordvoerder></activiteit>
        </vergadering></vlosCoreDocument>"""
    assert places(vlos, report.format("Plenair")) == [
        (
            "Tweede Kamer, plenair verslag 2024-2025, nr. 98, 02-07-2025",
            "https://www.tweedekamer.nl/kamerstukken/plenaire_verslagen/detail/2024-2025/98",
        )
    ]
    assert places(vlos, report.format("Commissie")) == [("Tweede Kamer, verslag, 02-07-2025", None)]


def test_australias_hansard_gives_a_page_only_to_the_start_of_a_speech(places):
    def talk(name, page):
        talker = f"<talker><page.no>{page}</page.no><name>Senator {name}</name></talker>"
        return f"<talk.start>{talker}<para>Ferries matter.</para></talk.start>"

    header = "<session.header><date>2005-06-14</date><chamber>SENATE</chamber></session.header>"
    speech = f"<speech>{talk('QUILL', 24)}<interjection>{talk('ROOK', 24)}</interjection></speech>"
    found = places(
        au_hansard, f"<hansard>{header}<chamber.xscript><debate>{speech}</debate></chamber.xscript></hansard>"
    )
    record = "Commonwealth Parliamentary Debates, Senate, 14 June 2005"
    assert found == [(f"{record}, p. 24", None), (f"{record}, pp. 24 ff.", None)]


@pytest.mark.parametrize(
    ("uri", "is_sitting"), [("https://a.example/s/119", True), ("https://a1.example/", False)]
)
def test_parlamint_follows_page_breaks_and_links_to_no_home_page(places, uri, is_sitting):
    id = "ParlaMint-AT_2021-07-19-027-XXVII-NRSITZ-00119"
    record = f"""<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="{id}">
        <teiHeader><sourceDesc><bibl><idno type="URI">{uri}</idno></bibl></sourceDesc></teiHeader>
        <text><body><div><pb n="16"/><u who="#a"><seg>Ja, <pb n="17"/>gern.</seg></u>
        <u who="#b"><seg>Nein.</seg></u></div></body></text></TEI>"""
    pages = [f"StenProtNR XXVII. GP, 119. Sitzung, S. {page}" for page in ("16 ff.", 17)]
    assert places(parlamint, record) == [(page, uri if is_sitting else None) for page in pages]


def test_a_table_gives_both_in_columns_and_only_web_addresses_count(places):
    rows = 'Speaker,Text,Citation,URL\nAda,Yes.,"Vol. 1, p. 2",https://a.example/1\n'
    rows += "Bo,No.,,javascript:alert(1)\n"
    assert places(table, rows, "speeches.csv") == [("Vol. 1, p. 2", "https://a.example/1"), (None, None)]
