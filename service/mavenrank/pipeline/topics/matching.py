"""Which documents or speeches a file's ids mean."""

from mavenrank.analysis.topics.records import TopicInput
from mavenrank.pipeline.topics.labels import LabelFile, Weights
from mavenrank_loaders.errors import InputError

Parts = list[tuple[int, Weights]]
"""A document's parts, each with its number of words."""


def matched(file: LabelFile, documents: TopicInput) -> tuple[list[Parts], int]:
    """Each document's labels, by the kind of id that fits most rows, and the number of ids that fit nothing.

    Some may well fit nothing, since the chair's speeches are in no document.
    """
    kinds: list[list[list[tuple[int, str]]]] = [
        [[(1, key)] for key in documents.ids],
        [[(speech.words, speech.id) for speech in row] for row in documents.speeches],
        [[(speech.words, speech.source_id or "") for speech in row] for row in documents.speeches],
    ]
    keyed = max(kinds, key=lambda kind: len(file.weights.keys() & {key for row in kind for _, key in row}))
    home: dict[str, int] = {}
    for number, row in enumerate(keyed):
        for _, key in row:
            if key in file.weights and home.setdefault(key, number) != number:
                raise InputError(
                    file.name,
                    f"the id {key[:60]!r} is that of speeches in several documents",
                    "Use the ids of speeches or documents in the exported tables.",
                )
    strays = [key for key in file.weights if key not in home]
    if len(strays) > len(home) and 2 * len(set(home.values())) < len(keyed):
        raise InputError(
            file.name,
            f"the corpus lacks {len(strays):,} of its {len(file.weights):,} ids, such as {strays[0][:60]!r}",
            "Use the loaded table's own `id`, or the ids of speeches or documents in the exported "
            f"tables, such as {documents.ids[0]!r}.",
        )
    return [[(words, file.weights.get(key, {})) for words, key in row] for row in keyed], len(strays)
