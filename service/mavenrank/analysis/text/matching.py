"""What typed words match in a text. This one rule decides the hits, counts, marks and graphs of a search."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

import regex

from mavenrank.analysis.text.passages import Span, written_words
from mavenrank.analysis.text.words import Stemmer, words

COMPOUNDING = frozenset(
    {"af", "da", "de", "et", "fi", "fo", "fy", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv"}
)
SHORTEST_PART = 4
"""A shorter word stands within too many others by chance, so it is only sought there on request."""
_SHORTEST_STEM_PART = 6
_UNSPACED = frozenset({"ja", "km", "ko", "lo", "my", "th", "zh"})
_ELIDING = frozenset({"ca", "fr", "it"})
_SYMBOL = regex.compile(r"[\p{S}#%‰&@§]")
_AROUND = "\"'“”„‘’«»()[]{}.,;:!?"
_IN_WORD = r"[\p{L}\p{N}\p{M}]"


class Match(StrEnum):
    ALL = "all"
    ANY = "any"
    PHRASE = "phrase"


class Term(NamedTuple):
    """Words that must stand in a row: what was typed between two spaces, or a whole phrase."""

    typed: str
    words: tuple[str, ...]
    symbols: tuple[str, ...]

    @classmethod
    def of(cls, typed: str) -> Self:
        return cls(typed.lower().strip(_AROUND), tuple(words(typed)), tuple(_SYMBOL.findall(typed)))


class Use(NamedTuple):
    term: Term
    form: str
    span: Span


@dataclass(frozen=True)
class Rule:
    """
    >>> rule = Rule.of("Wolf", "de", without=["Wolfgang"])
    >>> [use.form for use in rule.uses("Wolfgang zählt Wölfe im Wolfsrudel.")]
    ['wölfe', 'wolfsrudel']
    >>> Rule.of("£5", "en").fits("It costs £50, or £5.50.")
    False
    >>> Rule.of("no deal", "en", Match.PHRASE).fits("A No-deal exit")
    True
    """

    terms: tuple[Term, ...]
    language: str
    match: Match
    compounds: bool | None
    """Whether a word is also found within longer ones. None leaves it to the language."""
    without: frozenset[str]
    """Forms that are struck out."""

    @classmethod
    def of(
        cls,
        text: str,
        language: str,
        match: Match = Match.ALL,
        compounds: bool | None = None,
        without: Iterable[str] = (),
    ) -> Self:
        pieces = [" ".join(text.split())] if match == Match.PHRASE else text.split()
        terms = {_form(term): term for term in map(Term.of, pieces) if term.words or term.symbols}
        struck = frozenset(_form(Term.of(form)) for form in without)
        return cls(tuple(terms.values()), language, Match(match), compounds, struck)

    @property
    def stemmer(self) -> Stemmer:
        return Stemmer.of(self.language)

    def within_compounds(self, term: Term) -> bool:
        if term.symbols or (self.language in _UNSPACED and self.compounds is not False):
            return not term.symbols
        if self.match == Match.PHRASE or len(term.words) > 1 or term.words[0].isdigit():
            return False
        if self.compounds is None:
            return self.language in COMPOUNDING and len(term.words[0]) >= SHORTEST_PART
        return self.compounds

    def places(self, term: Term, vocabulary: Sequence[str], stems: Sequence[str]) -> list[list[int]]:
        """For each word of a term, the places in a vocabulary of the forms that it matches."""
        return [self._places(term, word, vocabulary, stems) for word in term.words]

    def forms(self, vocabulary: Sequence[str]) -> list[str]:
        """Those of some `words` that a one-word term matches, for a caller that has counted words already.

        >>> Rule.of("stikstof", "nl").forms(["stof", "stikstof", "stikstofcrisis"])
        ['stikstof', 'stikstofcrisis']
        """
        stems = self.stemmer.stems(vocabulary)
        single = (term for term in self.terms if len(term.words) == 1 and not term.symbols)
        places = {place for term in single for place in self.places(term, vocabulary, stems)[0]}
        return [vocabulary[place] for place in sorted(places) if vocabulary[place] not in self.without]

    def uses(self, text: str) -> list[Use]:
        """Each match of each term, in the order of the text."""
        written = written_words(text)
        said = [word for word, _ in written]
        vocabulary = list(set(said))
        stems = self.stemmer.stems(vocabulary)
        found: list[Use] = []
        for term in self.terms:
            if term.symbols:
                found += self.symbol_uses(term, text)
                continue
            allowed = [{vocabulary[place] for place in own} for own in self.places(term, vocabulary, stems)]
            for first in range(len(said) - len(allowed) + 1):
                if said[first] not in allowed[0]:
                    continue
                run = said[first : first + len(allowed)]
                if all(map(set.__contains__, allowed, run)) and " ".join(run) not in self.without:
                    span = written[first][1][0], written[first + len(run) - 1][1][1]
                    found.append(Use(term, " ".join(run), span))
        return sorted(found, key=lambda use: use.span)

    def symbol_uses(self, term: Term, text: str) -> Iterator[Use]:
        """The matches of a term that has symbols, which words alone cannot tell."""
        if term.typed not in self.without:
            for found in regex.finditer(_as_typed(term.typed), text, regex.IGNORECASE):
                yield Use(term, term.typed, found.span())

    def fits(self, text: str) -> bool:
        return len({use.term for use in self.uses(text)}) >= self.terms_needed

    @property
    def terms_needed(self) -> int:
        return 1 if self.match == Match.ANY else max(1, len(self.terms))

    def _places(self, term: Term, word: str, vocabulary: Sequence[str], stems: Sequence[str]) -> list[int]:
        exact = self.match == Match.PHRASE or bool(term.symbols)
        stem, known = (word, vocabulary) if exact else (self.stemmer.stems([word])[0], stems)
        found = {place for place, own in enumerate(known) if own == stem}
        if self.language == "nl":
            # Its stemmer takes any ge- for a participle's, and so would find "gewoon" for "woningen".
            found = {place for place in found if vocabulary[place].startswith("ge") == word.startswith("ge")}
        if self.within_compounds(term):
            found.update(place for place, form in enumerate(vocabulary) if word in form)
            if len(stem) >= _SHORTEST_STEM_PART:
                found.update(place for place, own in enumerate(known) if stem in own)
        if self.language in _ELIDING and word == term.words[0]:
            # An article that leans on a word, as in "dell'Europa", does not hide it.
            tails = {place: form.rpartition("'")[2] for place, form in enumerate(vocabulary) if "'" in form}
            bare = list(tails.values()) if exact else self.stemmer.stems(list(tails.values()))
            found.update(place for place, own in zip(tails, bare, strict=True) if own == stem)
        return sorted(found)


def _form(term: Term) -> str:
    return term.typed if term.symbols else " ".join(term.words)


def _as_typed(typed: str) -> str:
    """A pattern for text with symbols, as a whole: £5 is not in £50 or £5.50, nor is C+ in C++."""
    pieces = [
        regex.escape(unicodedata.normalize("NFC", part.replace("’", "'"))).replace("'", "['’]")
        for piece in typed.split()
        for part in ([piece.strip(_AROUND)] if _SYMBOL.search(piece) else words(piece))
    ]
    first, last = typed[0], typed[-1]
    before = _IN_WORD if first.isalnum() else regex.escape(first)
    after = _IN_WORD if last.isalnum() else regex.escape(last)
    before += r"|\d[.,]" if first.isdigit() else ""
    after += r"|[.,]\d" if last.isdigit() else ""
    return f"(?<!{before})" + r"[^\p{L}\p{N}]+".join(pieces) + f"(?!{after})"
