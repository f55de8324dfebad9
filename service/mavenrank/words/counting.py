"""How often each text uses each stem."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from mavenrank.analysis.batches import CORES, batches
from mavenrank.analysis.text.terms import TermCounts
from mavenrank.words.numbered import BATCH_WORDS, Numbers, Words
from mavenrank.words.spelling import form_spellings


class _Stems(NamedTuple):
    """The stems that some texts use, sorted."""

    stems: list[str]
    commonest_forms: list[str]
    uses: list[int]
    of_form: Numbers
    """For each form of the vocabulary, a place in `stems`, or else the number of stems."""


def term_counts(words: Words) -> TermCounts:
    """Count the stems of each text.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> terms = term_counts(Words.of(["Taxes, taxes!", "A tax."], Stemmer.of("en")))
    >>> terms.stems, terms.words, terms.matrix.toarray().tolist()
    (['a', 'tax'], ['a', 'taxes'], [[0, 2], [1, 1]])
    """
    stems, written, _, of_form = _stems(words)
    column_of, width = of_form[words.vocabulary.form_of], len(stems)

    def counted(run: slice) -> sparse.csr_array:
        starts = words.starts[run.start : run.stop + 1]
        rows = np.arange(len(starts)) << 32
        # Sorting puts the uses of a stem in a text side by side.
        cells = np.repeat(rows[:-1], np.diff(starts)) + column_of.take(words.said[starts[0] : starts[-1]])
        cells.sort()
        first = np.flatnonzero(np.append(True, cells[1:] != cells[:-1]))
        uses, cells = np.diff(first, append=len(cells)), cells[first]
        parts = tuple(part.astype(np.int32) for part in (uses, cells, np.searchsorted(cells, rows)))
        matrix = sparse.csr_array(parts, (len(rows) - 1, width + 1))
        return matrix[:, :width]

    with ThreadPoolExecutor(CORES) as pool:
        parts = list(pool.map(counted, batches(np.diff(words.starts).tolist(), BATCH_WORDS)))
    matrix = sparse.vstack([sparse.csr_array((0, width), dtype=np.int32), *parts], "csr")
    return TermCounts(matrix, stems, written, partial(form_spellings, words))


def stem_counts(words: Words) -> tuple[Counter[str], dict[str, str]]:
    """Count the stems of all texts together, and give the commonest form of each."""
    stems, written, uses, _ = _stems(words)
    return Counter(dict(zip(stems, uses, strict=True))), dict(zip(stems, written, strict=True))


def _stems(words: Words) -> _Stems:
    known, uses = words.vocabulary, words.form_uses()
    used = np.flatnonzero(uses * np.asarray(pc.binary_length(known.stems)))
    table = pa.table({"stem": known.stems.take(used), "rarity": -uses[used], "form": known.forms.take(used)})
    used = used[pc.sort_indices(table, [(name, "ascending") for name in table.column_names])]
    numbered = known.stems.take(used).dictionary_encode()
    first = np.flatnonzero(np.diff(numbered.indices, prepend=-1))
    of_form = np.full(len(known.forms), len(first), np.int32)
    of_form[used] = numbered.indices
    written, totals = known.forms.take(used[first]), np.add.reduceat(uses[used], first)
    return _Stems(numbered.dictionary.to_pylist(), written.to_pylist(), totals.tolist(), of_form)
