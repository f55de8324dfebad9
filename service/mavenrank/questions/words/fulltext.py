"""Users' words as a query of Neo4j's full-text index. They are always text, never Lucene's syntax."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

import regex
from neo4j.exceptions import ClientError

from mavenrank import limits
from mavenrank.errors import InvalidRequestError, NotComputedError
from mavenrank.questions.cache import remembered
from mavenrank.questions.people.parties import UNKNOWN, Voice, find_group, party_colours
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, filters
from mavenrank_cypher.graph import Row
from mavenrank_cypher.keys import search_index
from mavenrank_loaders.records import SIDE_OF_ROLE

_SYMBOL = regex.compile(r"[\p{S}#%&@]")
_AROUND = "\"'“”‘’()[]{}.,;:!?"


class Match(StrEnum):
    ALL = "all"
    PHRASE = "phrase"


@dataclass(frozen=True)
class Query:
    text: str
    match: Match = Match.ALL
    party: str | None = None

    @property
    def pieces(self) -> list[str]:
        if len(self.text) > limits.TEXT_CHARACTERS:
            raise InvalidRequestError(
                f"The search has more than {limits.TEXT_CHARACTERS} characters.", "Use fewer words."
            )
        return self.text.encode(errors="replace").decode().split()

    @property
    def lucene(self) -> str:
        if not self.pieces:
            raise InvalidRequestError("The search is empty.", "Give a word or more.")
        parts = [" ".join(self.pieces)] if self.match == Match.PHRASE else self.pieces
        return " ".join(f"+{_quoted(part)}" for part in parts)

    @property
    def literals(self) -> list[str]:
        """The index knows `C++` only as `c`, so such pieces must also stand in the text as they are."""
        return [piece.strip(_AROUND) for piece in self.pieces if _SYMBOL.search(piece)]


class Hit(NamedTuple):
    speech: str
    score: float
    voice: Voice | None
    """None for the chair and for unidentified speakers."""


def hits(
    scope: Scope, query: Query, selection: Selection, speaker_id: str | None, limit: int, offset: int = 0
) -> tuple[list[Hit], int]:
    """Best first, and how many there are in all."""
    row = _read(
        scope,
        "search/hits",
        **filters(scope, selection),
        query=query.lucene,
        literals=query.literals,
        speaker=speaker_id and scope.key(speaker_id),
        party=(query.party and find_group("party", query.party, party_colours(scope))) or None,
        sides=SIDE_OF_ROLE,
        unknown=UNKNOWN,
        limit=limit,
        offset=offset,
    )[0]
    found = [Hit(speech, score, Voice(*voice) if voice[0] else None) for speech, score, *voice in row["hits"]]
    return found, row["total"]


@remembered(4)
def all_hits(scope: Scope, query: Query, selection: Selection) -> list[Hit]:
    found, total = hits(scope, query, selection, None, limits.SEARCH_GRAPH_HITS)
    if total > len(found):
        raise InvalidRequestError(
            f"{total:,} speeches fit, and a graph takes {limits.SEARCH_GRAPH_HITS:,}.",
            "Add a word, or choose a period, a topic or dates.",
        )
    return found


@remembered(256)
def ignored(scope: Scope, query: Query) -> list[str]:
    """The pieces that the index does not hold: stop words and punctuation."""
    pieces = {_quoted(piece): piece for piece in query.pieces}
    return [pieces[row["piece"]] for row in _read(scope, "search/ignored", pieces=list(pieces))]


def query_notes(scope: Scope, query: Query) -> list[str]:
    dropped = ignored(scope, query)
    if set(dropped) == set(query.pieces):
        outcome = "nothing was searched for. Add another word"
    elif dropped := [piece for piece in dropped if not _SYMBOL.search(piece)]:
        outcome = "the search went by the other words"
    else:
        return []
    return [f"The index leaves out punctuation and the commonest words ({' '.join(dropped)}), so {outcome}."]


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def _read(scope: Scope, statement: str, **parameters: Any) -> list[Row]:
    index = search_index(scope.name)
    try:
        return scope.read(statement, index=index, **parameters)
    except ClientError:
        if scope.read("search/state", index=index) == [{"state": "ONLINE"}]:
            raise
        raise NotComputedError(
            f"The corpus {scope.name!r} has no search index yet.",
            "It is built at the end of a load: wait for that, or load the files again.",
        ) from None
