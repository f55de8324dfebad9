"""Finds what a `Rule` matches in some `Words`. That gives a search its hits, counts, marks and graphs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from mavenrank.analysis.text.matching import ELIDING, LONGEST_ENDING, SHORTEST_STEM_PART, Match, Rule, Term
from mavenrank.analysis.text.passages import Span
from mavenrank.words.numbered import Mask, Places, Vocabulary, Words

# BM25's usual constants.
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75


class FormCount(NamedTuple):
    form: str
    uses: int
    texts: int


@dataclass(frozen=True)
class Found:
    """The texts that fit a rule. The first three arrays have an entry for each of those."""

    texts: Places
    """Their places, in order."""
    uses: NDArray[np.intp]
    scores: NDArray[np.float64]
    """BM25, with all forms of a term counted as one."""
    forms: list[str]
    text_of_use: Places
    form_of_use: Places
    words: Words
    rule: Rule
    starts: list[Places]
    """For each term, where its uses start among the words."""

    def form_counts(self, texts: Sequence[int]) -> list[FormCount]:
        """Count the forms within some of the texts that fit, commonest first."""
        kept = np.isin(self.text_of_use, texts)
        forms, size = self.form_of_use[kept], max(1, len(self.forms))
        uses = np.bincount(forms, minlength=size).tolist()
        pairs = np.unique(self.text_of_use[kept] * size + forms)
        counts = map(FormCount, self.forms, uses, np.bincount(pairs % size, minlength=size).tolist())
        return sorted((count for count in counts if count.uses), key=lambda count: (-count.uses, count.form))

    def marked(self, text: int) -> tuple[str, list[list[Span]]]:
        """Spell out one text, and give for each term the characters that it matches there."""
        [written] = self.words.take([text]).texts()
        return written, [
            self.rule.symbol_spans(term, written)
            if term.symbols
            else self.words.spans(text, at, len(term.words))
            for term, at in zip(self.rule.terms, self.starts, strict=True)
        ]


def find(words: Words, rule: Rule, among: Mask | None = None) -> Found:
    """Search all texts, or only some as if there were no others.

    >>> rule = Rule.of("Wolf", "de", without=["Wolfgang"])
    >>> found = find(Words.of(["Wolfgang", "Wolfgang zählt Wölfe im Wolfsrudel."], rule.stemmer), rule)
    >>> found.texts.tolist(), found.uses.tolist(), [each.form for each in found.form_counts([1])]
    ([1], [2], ['wolfsrudel', 'wölfe'])
    """
    among = np.ones(len(words), bool) if among is None else among
    size, lengths = np.count_nonzero(among), words.lengths
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * lengths * size / max(1, lengths @ among))
    scores, terms_used = np.zeros(len(words)), np.zeros(len(words), np.intp)
    forms: dict[str, int] = {}
    uses, starts = [np.zeros((2, 0), np.intp)], []
    for term in rule.terms:
        at, numbers, names = (_symbol_uses if term.symbols else _uses)(words, rule, term)
        texts = words.text_at(at)
        kept = among[texts] & np.array([name not in rule.without for name in names], bool)[numbers]
        starts.append(at[kept])
        counts = np.bincount(texts[kept], minlength=len(words))
        holders = np.count_nonzero(counts)
        scores += np.log1p((size - holders + 0.5) / (holders + 0.5)) * counts / (counts + damping)
        terms_used += counts > 0
        # A form that two terms match, such as a compound of both, is still used only once.
        kept &= np.array([name not in forms for name in names], bool)[numbers]
        known = np.array([forms.setdefault(name, len(forms)) for name in names], np.intp)
        uses.append(np.stack([texts[kept], known[numbers[kept]]]))
    text_of_use, form_of_use = np.concatenate(uses, axis=1)
    fit = np.flatnonzero(terms_used >= rule.terms_needed)
    totals = np.bincount(text_of_use, minlength=len(words))
    return Found(fit, totals[fit], scores[fit], list(forms), text_of_use, form_of_use, words, rule, starts)


def runs(words: Words, allowed: Sequence[Mask]) -> Places:
    """Find where words start to stand in a row within a text, given the forms that each may have."""
    at = np.flatnonzero(allowed[0][words.vocabulary.form_of][words.said])
    at = at[at + len(allowed) <= words.starts[words.text_at(at) + 1]]
    for step, forms in enumerate(allowed[1:], 1):
        at = at[forms[words.forms(at + step)]]
    return at


def _uses(words: Words, rule: Rule, term: Term) -> tuple[Places, Places, list[str]]:
    """Give for each use its start and the number of its form, and the forms by their numbers."""
    known = words.vocabulary
    at = runs(words, [_matching_forms(known, rule, term, word) for word in term.words])
    numbers = np.zeros(len(at), np.intp)
    for step in range(len(term.words)):
        so_far = numbers * len(known.forms) + words.forms(at + step)
        _, examples, numbers = np.unique(so_far, return_index=True, return_inverse=True)
    said = (known.forms.take(words.forms(at[examples] + step)).to_pylist() for step in range(len(term.words)))
    return at, numbers, [*map(" ".join, zip(*said, strict=True))]


def _symbol_uses(words: Words, rule: Rule, term: Term) -> tuple[Places, Places, list[str]]:
    """Give the same for a term with symbols, each of whose uses is put at the start of its text."""
    having_symbol = np.asarray(pc.match_substring(words.vocabulary.tokens, term.symbols[0]))
    texts = np.unique(words.text_at(np.flatnonzero(having_symbol[words.said])))
    if term.words:
        texts = np.intersect1d(texts, words.text_at(_uses(words, rule, term)[0]))
    at = words.starts[texts].repeat(
        [len(rule.symbol_spans(term, each)) for each in words.take(texts).texts()]
    )
    return at, np.zeros_like(at), [term.typed]


def _matching_forms(known: Vocabulary, rule: Rule, term: Term, word: str) -> Mask:
    exact = rule.match == Match.PHRASE or bool(term.symbols)
    stem, compared = (word, known.forms) if exact else (rule.stemmer.stems([word])[0], known.stems)
    found: Mask = np.array(pc.equal(compared, stem))
    if rule.language == "nl":
        # Its stemmer takes any ge- for a participle's, and so would find "gewoon" for "woningen".
        found &= np.asarray(pc.starts_with(known.forms, "ge")) == word.startswith("ge")
    if rule.within_compounds(term):
        found |= np.asarray(pc.match_substring(known.forms, word))
        if len(stem) >= SHORTEST_STEM_PART and len(word) - len(stem) <= LONGEST_ENDING:
            found |= np.asarray(pc.match_substring(compared, stem))
        elif len(stem) >= SHORTEST_STEM_PART:
            # The stem of "Energiewende" is "energiew", with which "Energiewirtschaft" starts too.
            found |= np.asarray(pc.ends_with(compared, stem))
            found |= np.asarray(pc.match_substring(known.forms, word[:-2]))
    if rule.language in ELIDING and word == term.words[0]:
        # An article that leans on a word, as in "dell'Europa", does not hide it.
        elided = np.flatnonzero(pc.match_substring(known.forms, "'"))
        tails = [form.rpartition("'")[2] for form in known.forms.take(elided).to_pylist()]
        found[elided] |= np.array(
            [own == stem for own in (tails if exact else rule.stemmer.stems(tails))], bool
        )
    return found & known.is_word
