"""The rule of a search: which terms were typed, and how each is to be matched."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self

import regex

from mavenrank.analysis.text.passages import Span
from mavenrank.analysis.text.words import Stemmer, words

COMPOUNDING = frozenset(
    {"af", "da", "de", "et", "fi", "fo", "fy", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv"}
)
SHORTEST_PART = 4
"""A shorter word stands within too many others by chance, so it is only sought there on request."""
SHORTEST_STEM_PART = 6
LONGEST_ENDING = 3
"""A stem that lacks more letters of its word than this may be the start of another word."""
_UNSPACED = frozenset({"ja", "km", "ko", "lo", "my", "th", "zh"})
ELIDING = frozenset({"ca", "fr", "it"})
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


@dataclass(frozen=True)
class Rule:
    """What was typed for a search, and the choices that say what it matches."""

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

    def symbol_spans(self, term: Term, text: str) -> list[Span]:
        """Find a term that has symbols, which words alone cannot tell.

        >>> rule = Rule.of("£5", "en")
        >>> rule.symbol_spans(rule.terms[0], "£5, not £50 or £5.50")
        [(0, 2)]
        """
        if term.typed in self.without:
            return []
        return [found.span() for found in regex.finditer(_as_typed(term.typed), text, regex.IGNORECASE)]

    @property
    def terms_needed(self) -> int:
        return 1 if self.match == Match.ANY else max(1, len(self.terms))


def _form(term: Term) -> str:
    return term.typed if term.symbols else " ".join(term.words)


def _as_typed(typed: str) -> str:
    """Make a pattern for text with symbols, as a whole: £5 is not in £50 or £5.50, nor is C+ in C++."""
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
