import numpy as np
import pytest

from mavenrank.analysis.text.words import Stemmer
from mavenrank.words.numbered import Words
from mavenrank.words.phrases import occurrences
from mavenrank.words.spelling import form_spellings, spellings

PLAIN = Stemmer("none")


@pytest.mark.parametrize(
    ("texts", "form", "spelt"),
    [
        (["Die NATO hilft.", "Die Nato, die „NATO“ und die NATO"], "nato", "NATO"),
        (["Peace now. Peace! Peace? We want peace."], "peace", "peace"),
        (["Unsinn!"], "unsinn", "Unsinn"),
        (["Mit der S-Bahn, der U-Bahn"], "u", "U-Bahn"),
        (["Die EU, die EU-Kommission und die EU-Kommission"], "eu", "EU"),
        (["Linie S 1, Linie S 2 und die S-Bahn"], "s", "S-Bahn"),
        (
            ["ein Anti, " + "Anti-Terror, Anti-Atom, Anti-Doping, Anti-Auto, " * 2 + "Anti-Auto, Anti-Held"],
            "anti",
            "Anti-Auto",
        ),
        (["Bürger/-innen und Lehrer/-innen, von innen"], "innen", "-innen"),
        (["so a b"], "a", "a"),
        (["Das 1,5-Grad-Ziel gilt"], "5", "1,5-Grad-Ziel"),
        (["Es sind 0,00056 Prozent"], "00056", "0,00056"),
        (["Es sind 100\N{NO-BREAK SPACE}000 Euro"], "000", "100 000"),
        (["In 2021, 300 came"], "300", "300"),
        (["Die Kinder- und Jugendhilfe"], "kinder", "Kinder- und Jugendhilfe"),
        (["Die Kinder- und Jugendhilfe"], "jugendhilfe", "Jugendhilfe"),
        (["the U.S. Senate"], "s", "U.S."),
        (["mit 130 km/h für die CDU/CSU"], "h", "km/h"),
        (["mit 130 km/h für die CDU/CSU"], "csu", "CSU"),
        (["Ich wollte noch-", "Nein"], "noch", "noch"),
        (["Ich wollte noch-", "Nein"], "nein", "Nein"),
        (["a tax--a levy"], "tax", "tax"),
        (["?"], "absent", "absent"),
        ([], "absent", "absent"),
    ],
)
def test_a_form_is_spelt_as_people_write_it(texts, form, spelt):
    assert form_spellings(Words.of(texts, PLAIN), [form]) == {form: spelt}


def test_a_run_keeps_its_hyphens_and_is_completed_at_both_ends():
    words = Words.of(["Der Doppel-Wumms kommt zur\nS-Bahn."], PLAIN)
    runs = [
        (occurrences(words, run), len(run)) for run in (["doppel", "wumms"], ["wumms", "kommt", "zur", "s"])
    ]
    found = spellings(words, [*runs, (np.zeros(0, np.intp), 2)])
    assert found == ["Doppel-Wumms", "Doppel-Wumms kommt zur S-Bahn", ""]
    assert spellings(words, []) == []


def test_a_common_word_is_judged_by_uses_from_all_texts():
    words = Words.of(["die Nato " * 500, "die NATO " * 2000], PLAIN)
    assert form_spellings(words, ["nato"]) == {"nato": "NATO"}
    assert spellings(words, [(occurrences(words, ["nato"]), 1)]) == ["NATO"]
