"""The speeches that fit a search. What users type is always text, never syntax."""

import datetime as dt
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from mavenrank import limits
from mavenrank.analysis.text.matching import COMPOUNDING, SHORTEST_PART, Rule
from mavenrank.analysis.text.matching import Match as Match
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.cache import remembered
from mavenrank.questions.people.attributes import people
from mavenrank.questions.people.parties import UNKNOWN, Voice, find_group, party_colours
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, filters
from mavenrank_cypher.wording import option

if TYPE_CHECKING:
    from mavenrank.words.finding import Found
    from mavenrank.words.store import StoredWords


@dataclass(frozen=True)
class Query:
    text: str
    match: Match = Match.ALL
    party: str | None = None
    compounds: bool | None = None
    without: tuple[str, ...] = ()
    in_heckles: bool = False

    @property
    def pieces(self) -> list[str]:
        if len(self.text) > limits.TEXT_CHARACTERS:
            raise InvalidRequestError(
                f"The search has more than {limits.TEXT_CHARACTERS} characters.", "Use fewer words."
            )
        return self.text.encode(errors="replace").decode().split()

    def rule(self, language: str) -> Rule:
        if not self.pieces:
            raise InvalidRequestError("The search is empty.", "Give a word or more.")
        return Rule.of(" ".join(self.pieces), language, self.match, self.compounds, self.without)


class Fit(NamedTuple):
    speech: str
    score: float
    uses: int
    place: int
    """Among the corpus's words."""


class Fits(NamedTuple):
    best_first: list[Fit]
    found: "Found"


class Hit(NamedTuple):
    speech: str
    voice: Voice | None
    """None for the chair and for unidentified speakers."""


@remembered(3)
def corpus_words(scope: Scope) -> "StoredWords":
    # Arrow is slow to import, and most commands do without.
    from mavenrank.words.store import stored_words

    return stored_words(scope.graph, scope.name, scope.home)


@remembered(8)
def matching(scope: Scope, rule: Rule, in_heckles: bool) -> "tuple[list[str], Found]":
    """Search all speeches or all heckles, and give the ids of those that fit as well."""
    from mavenrank.words.finding import find

    stored = corpus_words(scope)
    found = find(stored.words, rule, stored.is_heckle == in_heckles)
    return stored.ids(found.texts), found


@remembered(8)
def fitting(scope: Scope, query: Query, selection: Selection, speaker_id: str | None) -> Fits:
    party = query.party and find_group("party", query.party, party_colours(scope))
    wanted = filters(scope, selection) | {
        "speaker": speaker_id and scope.key(speaker_id),
        "party": party or None,
    }
    ids, found = matching(scope, query.rule(scope.language), query.in_heckles)
    fits = list(map(Fit, ids, found.scores.tolist(), found.uses.tolist(), found.texts.tolist()))
    if any(wanted.values()):
        statement = "heckles/selected" if query.in_heckles else "search/selected"
        kept = scope.read(statement, **wanted, ids=ids, unknown=UNKNOWN)[0]["kept"]
        fits = [fits[each] for each in kept]
    return Fits(sorted(fits, key=lambda fit: (-fit.score, fit.speech)), found)


@remembered(4)
def all_hits(scope: Scope, query: Query, selection: Selection) -> list[Hit]:
    """List the speeches that fit, each with who gave it."""
    fits = fitting(scope, query, selection, None).best_first
    if len(fits) > limits.SEARCH_GRAPH_HITS:
        raise InvalidRequestError(
            f"{len(fits):,} speeches fit, and a graph takes {limits.SEARCH_GRAPH_HITS:,}.",
            "Add a word, or choose a period, a topic or dates.",
        )
    rows = scope.read("search/voices", ids=[fit.speech for fit in fits], dated=bool(people(scope).dated))[0][
        "voices"
    ]
    return [
        Hit(speech, Voice(speaker, party, role, day and dt.date.fromisoformat(day)) if speaker else None)
        for speech, speaker, party, role, day in rows
    ]


def query_notes(scope: Scope, query: Query) -> list[str]:
    rule = query.rule(scope.language)
    if not rule.terms:
        return ["Punctuation is not searched for, so nothing was. Add a word."]
    by_default = rule.compounds is None and rule.language in COMPOUNDING and rule.match != Match.PHRASE
    short = [term.typed for term in rule.terms if term.typed.isalpha() and not rule.within_compounds(term)]
    if not (by_default and short):
        return []
    return [
        f"Words of under {SHORTEST_PART} letters ({', '.join(short)}) were not sought within compounds. "
        "For that, ask with " + option("compounds", True) + "."
    ]


def graph_notes(scope: Scope, query: Query, selection: Selection, focused: bool) -> list[str]:
    """Say what the hits of a graph's nodes leave out."""
    notes = query_notes(scope, query)
    hits = all_hits(scope, query, selection)
    if nobodys := sum(not hit.voice for hit in hits):
        share = f"{nobodys:,} of the {len(hits):,} speeches that fit"
        notes.append(f"Left out: {share}, by the chair or by unidentified speakers.")
    if focused:
        notes.append("Only the chosen speaker is shown, with those who share an arrow with them.")
    return notes
