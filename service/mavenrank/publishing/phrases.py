"""The phrases that a site stores."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mavenrank.errors import NotComputedError
from mavenrank.publishing.shelves import Key


def phrase_lists(corpus: Any) -> Iterator[tuple[Key, object]]:
    """Give the take-offs and the crossings. They quote from anywhere, so only a whole site has them."""
    with suppress(NotComputedError):
        yield ("phrases", ""), corpus.phrases(limit=None)
        yield ("phrases", "crossed"), corpus.phrases(crossed=True, limit=None)
