"""The documents' term counts: each distinct text is tokenised once, and not at all if it is in the cache."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mavenrank.analysis.batches import batches
from mavenrank.analysis.text.terms import BATCH_WORDS, TermCounts, WordCounts, count_words, stem_counts
from mavenrank.analysis.text.unspaced import is_unspaced
from mavenrank.analysis.text.words import Stemmer
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.word_cache import WordCache
from mavenrank.pipeline.workers import Workers
from mavenrank.scores.support.job import DocumentInfo
from mavenrank_loaders.progress import Progress


def count_documents(
    documents: Sequence[DocumentInfo],
    texts_of: Callable[[Sequence[DocumentInfo]], list[str]],
    stemmer: Stemmer,
    workers: Workers,
    progress: Progress,
    cache: WordCache | None = None,
) -> tuple[TermCounts, int]:
    """A row of counts for each document, and how many texts had to be tokenised."""
    distinct = {document.digest: document for document in documents}
    wanted = set(distinct)
    digests: list[str] = []
    parts: list[WordCounts] = []
    for found, counts in cache.take(wanted) if cache else ():
        digests += found
        parts.append(counts)
    missing = [document for digest, document in distinct.items() if digest in wanted]
    runs = [missing[run] for run in batches([document.words for document in missing], BATCH_WORDS)]
    for run, counts in zip(runs, workers.map(count_words, map(texts_of, runs)), strict=True):
        found = [document.digest for document in run]
        if cache:
            cache.put(found, counts)
        digests += found
        parts.append(counts)
        progress("Counting words", len(digests), len(distinct))
    terms = stem_counts(parts, stemmer, workers.threads)
    row = {digest: number for number, digest in enumerate(digests)}
    return replace(terms, matrix=terms.matrix[[row[document.digest] for document in documents]]), len(missing)


def refuse_unspaced(terms: TermCounts) -> None:
    if is_unspaced(terms):
        raise InvalidRequestError(
            "These speeches cannot be ranked, because their script puts no spaces between words. "
            "Whole clauses would count as words, and no two speeches would seem alike.",
            "Put spaces between the words with a segmenter, such as jieba for Chinese, and load them again.",
        )
