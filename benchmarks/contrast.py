"""The Greens against the AfD in the whole 20th Bundestag, beside ConvoKit's Fighting Words.

Both are timed from the speeches' texts, ConvoKit with its defaults. To compare `z`, it is run again with our
vocabulary and prior, on our stems, which it counts itself. `make bench` installs it in .venv/convokit.
"""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

from benchmarks.measure import Line, Run, measure
from benchmarks.parliaments import bundestag
from mavenrank.analysis.statistics.log_odds import prior
from mavenrank.analysis.text.words import Stemmer
from mavenrank.database import open_graph
from mavenrank.questions.corpora import only_corpus
from mavenrank.questions.language.contrast import score
from mavenrank.questions.language.sides import Comparison, sides_of
from mavenrank.questions.language.speeches import Part, corpus_facts
from mavenrank.questions.scope import Reader, Scope
from mavenrank.words.greetings import in_formulas
from mavenrank.words.numbered import Words
from mavenrank.words.terms import Terms, terms_of, usage_in

PEER = os.environ.get("MAVENRANK_CONVOKIT_PYTHON") or Path(__file__).parents[1] / ".venv/convokit/bin/python"
_TOLERANCE = 1e-9


def speeches(scope: Scope) -> dict[str, list]:
    sides, facts = (
        sides_of(scope, Comparison(Part(), a="BÜNDNIS 90/DIE GRÜNEN", b="AfD")),
        corpus_facts(scope),
    )
    return {
        "texts": facts.stored.words.take(sides.speeches).texts(),
        "is_a": sides.is_a.tolist(),
        "speakers": facts.speaker.codes[sides.speeches].tolist(),
    }


def _scored(given: dict[str, list]):
    words = Words.of(given["texts"], Stemmer.of("de"))
    terms = terms_of(words, usage_in(words, np.arange(len(words))))
    speaker = np.array(given["speakers"])
    return score(terms, np.array(given["is_a"]), speaker, [speaker])


def _ours(path: Path):
    given = json.loads(path.read_text())
    return lambda: _scored(given).z


def _stemmed(terms: Terms) -> list[str]:
    """Write the texts as stems, with a bar for each word of a formula of address and after each pause."""
    words = terms.words
    pauses = words.pauses(np.arange(len(words.said)))
    stems = np.array(words.vocabulary.stems.to_pylist(), object)[words.forms()]
    in_formula, ahead = in_formulas(words.forms(), terms.usage.is_greeting, pauses)
    stems[in_formula | (ahead > 0)[words.forms()]] = "|"
    stems[pauses] += " |"
    return [" ".join(text) for text in np.split(stems, words.starts[1:-1])]


def compared(given: dict[str, list], folder: Path) -> Line:
    asked, answered = folder / "contrast.json", folder / "fighting-words.json"
    asked.write_text(json.dumps(given))
    ours, scored = measure(_ours, asked), _scored(given)
    same_terms = {
        "vocabulary": [*map(" ".join, scored.terms.stems())],
        "prior": prior(scored.uses_a, scored.uses_b).tolist(),
        "stemmed": _stemmed(scored.terms),
    }
    asked.write_text(json.dumps(given | same_terms))
    script = Path(__file__).with_name("convokit_peer.py")
    subprocess.run([PEER, "-I", script, asked, answered], check=True, stdout=subprocess.DEVNULL)
    peer = Run(*json.loads(answered.read_text()))
    gap = abs(ours.answer - peer.answer).max()
    work = f"A contrast of {len(ours.answer):,} terms in {len(given['texts']):,} speeches"
    return Line(work, ours, peer, gap < _TOLERANCE)


def lines(data: Path, folder: Path) -> list[Line]:
    settings = bundestag(data, folder).settings
    with open_graph(settings) as graph:
        given = Reader(graph, only_corpus(graph), settings.home).ask(speeches)
    return [compared(given, folder)]
