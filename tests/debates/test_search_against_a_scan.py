"""Search gives what a plain scan of the texts gives, on made-up texts and on real records."""

import random
import re
from collections import Counter

import pytest

from mavenrank.analysis.text.matching import Match, Rule
from mavenrank.analysis.text.words import Stemmer
from mavenrank.corpus import Corpus
from mavenrank.words.finding import find
from mavenrank.words.numbered import Words
from mavenrank_loaders.load import load

TEXTS = """MATCH (speech:Speech) WHERE speech.mavenrank_key STARTS WITH $prefix
           RETURN speech.id AS id, speech.text AS text"""
WORDS = [
    "Wolf",
    "Wölfe",
    "Wolfgang",
    "Werwolf",
    "der",
    "und",
    "Rente",
    "Renten",
    "geht's",
    "geht’s",
    "5",
    "50",
]
GAPS = [" ", " ", " ", ", ", ". ", "-", " – ", "\n\n", "\N{NO-BREAK SPACE}", " „", " €"]


def plain_words(text):
    return re.findall(r"[^\W_]+(?:'[^\W_]+)*", text.lower().replace("’", "'").replace("\N{SOFT HYPHEN}", ""))


def scanned(text, typed, language, match, compounds, without=()):
    """The forms that the text uses, if it fits."""
    said, sought = plain_words(text), plain_words(typed)
    if match == "phrase":
        runs = (said[start : start + len(sought)] for start in range(len(said)))
        return [" ".join(run) for run in runs if run == sought and " ".join(run) not in without]
    stem = dict(zip(said + sought, Stemmer.of(language).stems(said + sought), strict=True))

    def fits(word, form):
        if len(word) - len(stem[word]) > 3:
            by_stem = stem[form].endswith(stem[word]) or word[:-2] in form
        else:
            by_stem = stem[word] in stem[form]
        within = word in form or (len(stem[word]) >= 6 and by_stem)
        return form not in without and (
            stem[word] == stem[form] or (compounds and not word.isdigit() and within)
        )

    enough = any if match == "any" else all
    if not enough(any(fits(word, form) for form in said) for word in sought):
        return []
    return [form for form in said if any(fits(word, form) for word in sought)]


def made_up_texts(draw):
    return [
        "".join(draw.choice(WORDS) + draw.choice(GAPS) for _ in range(draw.randint(0, 9))) for _ in range(30)
    ]


@pytest.mark.parametrize("seed", range(10))
def test_hits_counts_and_marks_are_those_of_a_scan(seed):
    draw = random.Random(seed)
    texts = made_up_texts(draw)
    words = Words.of(texts, Stemmer.of("de"))
    for _ in range(20):
        typed, without = " ".join(draw.choices(WORDS, k=draw.randint(1, 3))), plain_words(draw.choice(WORDS))
        asked = (typed, "de", draw.choice(list(Match)), draw.random() < 0.5, without)
        rule = Rule.of(*asked)
        expected = {place: forms for place, text in enumerate(texts) if (forms := scanned(text, *asked))}
        found = find(words, rule)
        assert found.texts.tolist() == list(expected)
        assert found.uses.tolist() == [len(forms) for forms in expected.values()]
        uses = Counter(form for forms in expected.values() for form in forms)
        assert set(found.form_counts(list(expected))) == {
            (form, count, sum(form in forms for forms in expected.values())) for form, count in uses.items()
        }
        for place, forms in expected.items():
            spans = sorted(set().union(*found.marked(place)[1]))
            assert [" ".join(plain_words(texts[place][start:end])) for start, end in spans] == forms


@pytest.mark.parametrize(
    ("language", "typed", "match", "fitting", "others"),
    [
        ("en", "£5", "all", ["(£5).", "£5 million", "£5, or less"], ["£50", "£5.50", "£5,000", "$5", "5"]),
        ("en", "5%", "all", ["by 5%."], ["15%", "2.5%", "5"]),
        ("en", "%", "all", ["5%", "5 %"], ["5"]),
        ("en", "C+", "all", ["a c+ grade"], ["C++", "ABC+"]),
        ("en", "AT&T", "all", ["at&t, too"], ["at t", "AT&Ts"]),
        ("en", "£5 million", "phrase", ["a £5-Million plan"], ["$5 million", "£5 millions", "£5 a million"]),
        ("en", "co-sponsor", "all", ["Co-sponsors", "co sponsor"], ["sponsor and co"]),
        ("en", "won", "all", ["We won."], ["We won't.", "wonder"]),
        ("nl", "gas", "all", ["Gas"], ["gastvrij"]),
        ("nl", "woningen", "all", ["woning", "huurwoningen"], ["gewoon"]),
        ("nl", "gebied", "all", ["gebieden", "grondgebied"], ["bieden"]),
        ("nl", "2024", "all", ["in 2024"], ["120245"]),
        ("nl", "meer geld", "phrase", ["Meer, geld"], ["minder geld", "meer gelden", "meer belastinggeld"]),
        ("de", "Wärmepumpen", "all", ["Großwärmepumpe", "Wa\u0308rme\xadpumpe"], ["Wärme"]),
        ("de", "Energiewende", "all", ["Bürgerenergiewende", "Energiewenden"], ["Energiewirtschaft"]),
        ("it", "Europa", "all", ["dell’Europa"], ["dell'Asia"]),
        ("fr", "Europe unie", "phrase", ["l'Europe unie"], ["l'Europe désunie"]),
        ("zh", "经济", "all", ["发展经济很重要"], ["发展很重要"]),
    ],
)
def test_what_a_search_finds_and_what_not(language, typed, match, fitting, others):
    rule, texts = Rule.of(typed, language, Match(match)), fitting + others
    found = find(Words.of(texts, Stemmer.of(language)), rule)
    assert [found.marked(place)[0] for place in found.texts] == fitting
    assert all(any(found.marked(place)[1]) for place in found.texts)


@pytest.fixture(scope="module")
def records(graph, settings, cypher, new_corpus, dutch, shared_data):
    british = new_corpus()
    load(graph, british, [shared_data / "uk-hansard"])
    return {
        language: (Corpus(graph, name, settings, warn=False), cypher(TEXTS, prefix=f"{name}/"))
        for language, name in {"nl": dutch, "en": british}.items()
    }


@pytest.mark.parametrize(
    ("language", "typed", "match", "total"),
    [
        ("nl", "tegen de motie", "phrase", 0),
        ("nl", "meer geld", "phrase", 17),
        ("en", "no deal", "phrase", 7),
        ("nl", "stikstof", "all", 40),
        ("nl", "collega’s", "all", 136),
        ("nl", "collega's", "all", 136),
        ("nl", "kind", "all", 50),
    ],
)
def test_real_records(records, language, typed, match, total):
    corpus, speeches = records[language]
    results = corpus.search(typed, match=match, limit=None)
    expected = {
        each["id"]: scanned(each["text"], typed, language, match, language == "nl") for each in speeches
    }
    assert {hit.speech.id: hit.uses for hit in results.items} == {
        speech: len(forms) for speech, forms in expected.items() if forms
    }
    assert results.total == total
    for hit in results.items:
        marked = {" ".join(plain_words(hit.text[mark.start : mark.end])) for mark in hit.marks}
        assert marked and marked <= set(expected[hit.speech.id])


def test_five_pounds_are_not_fifty(records):
    corpus, speeches = records["en"]
    amounts = {each["id"]: re.findall(r"£\w+(?:[.,]\d+)*", each["text"]) for each in speeches}
    found = {hit.speech.id for hit in corpus.search("£5", limit=None).items}
    assert found == {speech for speech, own in amounts.items() if "£5" in own} != set()
    assert any("£50" in own for speech, own in amounts.items() if speech not in found)
