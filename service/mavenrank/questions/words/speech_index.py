"""Where each word stands in a corpus's speeches. The service builds it, or else the first search."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mavenrank.analysis.text.concordance import Concordance, Found
from mavenrank.analysis.text.matching import Rule
from mavenrank.analysis.text.words import Stemmer
from mavenrank.pipeline.concordance_cache import ConcordanceCache
from mavenrank.questions.cache import remembered
from mavenrank.questions.scope import Scope

_BATCH_CHARACTERS = 12_000_000


class Matches(NamedTuple):
    ids: list[str]
    """Of all speeches, by their places."""
    found: Found


@remembered(8)
def matching_speeches(scope: Scope, rule: Rule) -> Matches:
    ids, concordance = speech_index(scope)

    def read(places: list[int], symbols: Sequence[str]) -> Iterator[tuple[int, str]]:
        wanted = [ids[place] for place in places]
        rows = scope.graph.stream(
            "search/with_symbols", prefix=scope.key(""), ids=wanted, symbols=list(symbols)
        )
        return ((places[row["place"]], row["text"]) for row in rows)

    return Matches(ids, concordance.find(rule, read))


@remembered(3)
def speech_index(scope: Scope) -> tuple[list[str], Concordance]:
    # During a load, the texts change while what the corpus says of itself does not.
    if not scope.home or scope.corpus.get("loading"):
        return _built(scope)
    cache = ConcordanceCache(scope.home, scope.name, json.dumps(scope.corpus, sort_keys=True, default=str))
    if not (index := cache.take()):
        index = _built(scope)
        scope.confirm()
        cache.put(*index)
    return index


def _built(scope: Scope) -> tuple[list[str], Concordance]:
    ids: list[str] = []

    def batches() -> Iterator[list[str]]:
        texts: list[str] = []
        size = 0
        for row in scope.graph.stream("search/texts", prefix=scope.key("")):
            ids.extend(row["ids"])
            texts += row["texts"]
            size += sum(map(len, row["texts"]))
            if size > _BATCH_CHARACTERS:
                yield texts
                texts, size = [], 0
        yield texts

    return ids, Concordance.of(batches(), Stemmer.of(scope.language))
