import pytest

from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.choose import fingerprint
from mavenrank.pipeline.topics.scheme import SHIPPED, read_scheme
from mavenrank_loaders.errors import InputError

SCHEME = """id,name,seed words,related committees
farms,farms,"farmers, wheat",Agriculture
schools,schools,"teacher, pupil",
harbour,harbour,"ships, docks",
clinics,clinics,"nurses, patients",
"""


def test_two_seeds_a_topic_bring_in_the_documents_without_them(choose, planted, saved):
    texts, subjects = planted()
    assert any(
        s == "farms" and "farmers" not in t and "wheat" not in t for t, s in zip(texts, subjects, strict=True)
    )
    found = choose(saved(SCHEME), texts)
    assert found.names == subjects
    assert [topic.id for topic in found.topics] == ["farms", "schools", "harbour", "clinics"]
    assert found.topics[0].committees == ("Agriculture",)


def test_what_a_scheme_leaves_out_goes_to_other(choose, planted, saved):
    texts, subjects = planted(remarks=10)
    found = choose(saved("".join(SCHEME.splitlines(keepends=True)[:3])), texts)
    assert found.names == [subject if subject in ("farms", "schools") else "Other" for subject in subjects]


def test_a_small_corpus_fills_only_the_topics_that_it_has(choose):
    found = choose(
        "us-senate",
        [
            "This tax cut gives taxpayers relief from the income tax.",
            "Partial-birth abortion ends a pregnancy, whatever Roe says.",
            "I announce that the Senator from Nowhere is necessarily absent.",
            "",
        ],
    )
    assert [found.topics[number].id for number in found.winner] == ["38", "22", "37", "35"]
    assert len(found.topics) == 42


def test_a_phrase_needs_all_its_words(choose, saved):
    scheme = saved("name,seeds\nPensions,social security; annuity\nBorders,border security\n")
    texts = ["Social security, social security!", "Border security, border security!"]
    assert choose(scheme, texts).names == ["Pensions", "Borders"]
    assert choose(scheme, ["Social, social!", "Security, security!"]).names == ["Other", "Other"]


@pytest.mark.parametrize(("name", "language"), [("us-senate", "nl"), ("us-senate", "pl"), ("cap", "pl")])
def test_a_scheme_refuses_a_language_in_which_it_has_no_seeds(choose, name, language):
    with pytest.raises(InvalidRequestError, match=f"no seed words in this corpus's language, {language}"):
        choose(name, ["Het water is of was hoog.", "De minister leest over internet."], language=language)


def test_a_scheme_whose_seeds_never_occur_is_refused(choose, saved):
    with pytest.raises(InvalidRequestError, match="0 of the scheme's 8 seed words"):
        choose(saved(SCHEME), ["De boeren oogsten tarwe."], language="nl")


def test_us_senate_is_the_papers_table():
    topics = {topic.id: topic for topic in read_scheme(SHIPPED["us-senate"]).topics}
    assert list(topics) == [str(number) for number in range(1, 43)]
    assert sum(bool(topic.committees) for topic in topics.values()) == 29
    assert (topics["22"].name, topics["22"].committees) == ("Abortion", ("358", "362", "SSJU", "SSHR"))


def test_cap_has_parlamints_ids():
    scheme = read_scheme(SHIPPED["cap"])
    assert " ".join(topic.id for topic in scheme.topics) == (
        "argic civil cultu defen domes educa energ envir trade gover healt housi immig inter labor lawcr "
        "macro mixed other lands welfa techn trans"
    )
    assert scheme.topics[scheme.rest].id == "other"


@pytest.mark.parametrize(
    "text",
    [
        'id,name,seed words,related committees\n1,Tax,"tax, levy","Finance, Budget"\n',
        "My topics\n\nCode;Topic;Seeds;Committees\n;;;\n1,0;Tax;tax, levy;Finance | Budget\n",
        "ID\tName\tKeywords\tCommittee\r\n1\tTax\ttax levy\tFinance; Budget\r\n",
    ],
)
def test_a_scheme_reads_the_same_however_it_is_saved(saved, text):
    scheme = read_scheme(saved(text))
    topic = scheme.topics[0]
    assert (topic.id, topic.name, topic.committees) == ("1", "Tax", ("Finance", "Budget"))
    assert scheme.seeds[0] == ["tax", "levy"]


def test_a_committee_may_have_commas_in_its_name(saved):
    scheme = read_scheme(saved('name,seeds,committees\nA / B,x,"Banking, Housing, and Urban Affairs"\n'))
    assert scheme.topics[0].committees == ("Banking, Housing, and Urban Affairs",)
    assert "/" not in scheme.topics[0].id


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("", "no topic has seed words"),
        ("1,A,x,\n1,B,y,\n", "line 3: two topics have the id '1'"),
        ("1,A,x,\n2,a,y,\n", "two topics have the name"),
        ("1,A,x,\n2,B,,\n3,C,,\n", "line 4: the topic 'C' has no seed words"),
        (",,x,\n", "neither an id nor a name"),
        ("1,A,x,perhaps\n", "'perhaps' in the column 'procedural'"),
    ],
)
def test_a_faulty_scheme_is_explained(choose, saved, rows, cause):
    with pytest.raises(InputError, match=cause):
        choose(saved("id,name,seed words,procedural\n" + rows), ["x y"])


def test_the_fingerprint_follows_the_file(saved):
    before = fingerprint(str(saved(SCHEME)))
    assert before == fingerprint(str(saved(SCHEME))) != fingerprint(str(saved(SCHEME + "x,x,x,\n")))


def test_a_passing_mention_does_not_draw_another_subject_in(choose, planted, saved):
    texts, subjects = planted()
    mentions = {"farms": 12, "harbour": 2}
    texts = [text + " subsidy" * mentions.get(s, 0) for text, s in zip(texts, subjects, strict=True)]
    found = choose(saved("name,seeds\nfarms,subsidy\n"), texts)
    assert found.names == [subject if subject == "farms" else "Other" for subject in subjects]


def test_a_debate_does_not_follow_its_one_stray_document(choose):
    hotels = "Families from Kabul wait in bridging hotels, in rooms with neither kitchens nor gardens. " * 6
    boats = [f"Asylum, deportation and visa rules for migrants in boats, clause {n}. " * 6 for n in range(30)]
    texts = [hotels + "Refugees need resettlement."] * 5 + [hotels + "Pupils need schools. " * 2]
    debates = ["hotels"] * 6 + ["boats"] * 30
    assert choose("cap", texts + boats, debates=debates).names[:6] == ["Immigration"] * 6


@pytest.mark.parametrize(
    ("language", "farms", "health"),
    [
        ("de", "Die Agrarpolitik lässt Landwirte allein.", "Patienten warten im Krankenhaus auf Ärzte."),
        ("nl", "Het landbouwbeleid laat de boeren vallen.", "Patiënten wachten in het ziekenhuis op artsen."),
        ("fr", "L'agriculture perd ses éleveurs.", "Les patients attendent un médecin à l'hôpital."),
    ],
)
def test_cap_speaks_other_languages(choose, language, farms, health):
    assert choose("cap", [farms, health], language=language).names == ["Agriculture", "Health"]


def test_a_seed_is_found_in_compounds_where_they_are_one_word(choose, planted, saved):
    texts, subjects = planted()
    texts = [text + " stikstofcrisis" * 9 * (s == "farms") for text, s in zip(texts, subjects, strict=True)]
    scheme = saved("name,seeds\nfarms,stikstof\n")
    assert choose(scheme, texts, language="nl").names == [s if s == "farms" else "Other" for s in subjects]
    with pytest.raises(InvalidRequestError, match="0 of the scheme's 1 seed words"):
        choose(scheme, texts, language="en")


def test_a_seed_in_a_title_finds_a_debate_that_hardly_uses_it(choose, planted, saved):
    texts, subjects = planted()
    texts[subjects.index("harbour")] += " nitrogen"
    titles = {"farms": "Nitrogen and manure", "schools": "Exams"}
    found = choose(saved("name,seeds\nfarms,nitrogen\n"), texts, debates=subjects, titles=titles)
    assert found.names == [subject if subject == "farms" else "Other" for subject in subjects]
