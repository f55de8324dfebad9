from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.errors import InvalidRequestError
from mavenrank.words.counting import stem_counts, term_counts
from mavenrank.words.numbered import Words


def count_terms(texts, stemmer):
    return term_counts(Words.of(texts, stemmer))


def forms(said):
    names = said.vocabulary.forms.take(said.forms()).to_pylist()
    return [names[start : start + length] for start, length in zip(said.starts, said.lengths, strict=False)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We can't; we CAN’T.", ["we", "can't", "we", "can't"]),
        ("'tis the members' so-called ‘plan’", ["tis", "the", "members", "so", "called", "plan"]),
        ("U.S.--$1,500_a\x1cb\xa0c—d", ["u", "s", "1", "500", "a", "b", "c", "d"]),
        ("ÉÉN e\u0301e\u0301n be\xadgroting", ["één", "één", "begroting"]),
        ("İzmir Yeşilgöz", ["izmir", "yeşilgöz"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("half\ud83demoji 🙂 ''", ["half", "emoji"]),
        ("", []),
    ],
)
def test_words(text, expected):
    assert [words(text)] == forms(Words.of([text], Stemmer("none"))) == [expected]


def test_porter_gives_the_stems_of_the_papers_figure():
    text = "Klein's nomination today: this is the U.S. in the 1970's, as we can't afford to delay"
    stems = Stemmer.of("en", "porter").stems(words(text))
    assert " ".join(filter(None, stems)) == (
        "klein nomin todai thi i the u in the 1970 a we can't afford to delai"
    )
    assert count_terms(["U.S."], Stemmer.of("en", "porter")).stems == ["u"]


def test_the_language_chooses_the_stemmer():
    assert Stemmer.of("de").stems(["häuser"]) == ["haus"]
    assert Stemmer.of("nb") == Stemmer.of("no") != Stemmer.of("xx")
    assert Stemmer.of("xx").stems(["taxes"]) == Stemmer.of("").stems(["taxes"]) == ["taxes"]
    with pytest.raises(InvalidRequestError, match="porter"):
        Stemmer.of("en", "lancaster")


PIECES = [
    "tax",
    "Taxes",
    "s",
    "'",
    "’",
    " ",
    "\n",
    ".",
    "Σ",
    "É",
    "\u0301",
    "\xad",
    "\xa0",
    "\0",
    "7",
    "İ",
    "ʼ",
    "„",
]
TEXTS = st.lists(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=20).map("".join), max_size=6
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(TEXTS, st.sampled_from(["snowball", "porter", "none"]))
def test_words_and_counts_are_those_of_the_obvious_way(texts, choice):
    stemmer = Stemmer.of("en", choice)
    said = Words.of(texts, stemmer)
    assert forms(said) == [words(text) for text in texts] and said.texts() == texts
    terms = term_counts(said)
    expected = [Counter(filter(None, stemmer.stems(words(text)))) for text in texts]
    assert terms.stems == sorted(set().union(*expected))
    assert terms.matrix.toarray().tolist() == [[bag[stem] for stem in terms.stems] for bag in expected]
    assert stemmer.stems(terms.words) == terms.stems
    assert stem_counts(said)[0] == sum(expected, Counter())


def test_a_text_that_ends_in_apostrophes_keeps_its_last_word():
    assert forms(Words.of(["a", "b''", "a"], Stemmer("none"))) == [["a"], ["b"], ["a"]]


def test_neither_batches_nor_order_change_anything(monkeypatch):
    texts = ["taxing taxes and voting", "", "votes on taxes", "voted, and taxing taxing"]
    whole = count_terms(texts, Stemmer.of("en"))
    for module in ("numbered", "counting"):
        monkeypatch.setattr(f"mavenrank.words.{module}.BATCH_WORDS", 1)
    backwards = count_terms(texts[::-1], Stemmer.of("en"))
    assert whole.words == backwards.words == ["and", "on", "taxing", "voted"]
    assert (whole.matrix.toarray() == backwards.matrix.toarray()[::-1]).all()


def test_every_character_is_treated_as_the_definition_of_a_word_says():
    texts = [f"a{each}b {each}c" for each in map(chr, [*range(0x3100), *range(0x1D400, 0x1D800)])]
    assert forms(Words.of(texts, Stemmer("none"))) == [words(text) for text in texts]
