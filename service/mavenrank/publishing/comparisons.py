"""The contrasts and the emphasis that a site stores."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, product
from typing import Any

from mavenrank.errors import InvalidRequestError
from mavenrank.publishing.shelves import Key
from mavenrank.questions.corpora import CorpusSummary
from mavenrank.questions.language.emphasis import THIN_TOPICS
from mavenrank_loaders.progress import Progress

CONTRASTED_PARTIES = 6
_DRAWN, _LISTED = 40, 200


def contrasts(
    corpus: Any, topics: Sequence[str], subjects: Sequence[str], is_whole: bool, progress: Progress
) -> Iterator[tuple[Key, object]]:
    """Contrast each pair of the largest parties on the subjects, and on everything or else on the topics."""
    on: dict[str, dict[str, Any]] = (
        {"overall": {}} if is_whole else {f"topic:{id}": {"topic": id} for id in topics}
    )
    on |= {f"about:{words}": {"about": [words]} for words in subjects}
    for done, (name, options) in enumerate(on.items()):
        progress("Storing the contrasts", done, len(on))
        # A corpus without parties has none.
        with suppress(InvalidRequestError):
            parties = [each.id for each in corpus.contrast(**options, limit=1).groups[:CONTRASTED_PARTIES]]
            for (a, b), marked in product([("", ""), *combinations(parties, 2)], (True, False)):
                answer = corpus.contrast(a, b, **options, marked=marked, limit=_DRAWN if marked else _LISTED)
                yield ("contrast", name, a, b, "marked" if marked else ""), answer


def emphases(
    corpus: Any, summary: CorpusSummary, topics: Sequence[str], is_whole: bool
) -> Iterator[tuple[Key, object]]:
    """Give the parties' emphasis on the site's topics, over all periods and in each."""
    for period in ("", *summary.periods) if topics else ():
        whole = corpus.emphasis(period=period or None, limit=None)
        # A note may name topics that the site lacks.
        notes = [note for note in whole.notes if is_whole or not note.startswith(THIN_TOPICS)]
        items = [item for item in whole.items if item.topic.id in topics]
        own = [topic for topic in whole.topics if topic.id in topics]
        yield (
            ("emphasis", period),
            whole.model_copy(update={"items": items, "topics": own, "notes": notes, "total": len(items)}),
        )
