"""How people usually write a word or a run of words: with its capitals, and never as a fragment.

Words are counted in lower case, and punctuation parts them. So "s" and "00056" are words to the counts,
where a reader expects "S-Bahn" and "0,00056".
"""

from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from mavenrank.analysis.text.words import LETTER, MARK
from mavenrank.words.numbered import Mask, Places, Words, strings

_SAMPLE = 50
_MOST_PARTS = 6
_HYPHEN = "[-\N{HYPHEN}\N{NON-BREAKING HYPHEN}]"
_SPACE = "[ \N{NO-BREAK SPACE}\N{THIN SPACE}\N{NARROW NO-BREAK SPACE}]"
# Two tokens are parts of one word or number if one of these matches. A zero byte stands between them.
_JOINTS = "|".join(
    [
        rf"[\pL\pN\pM]({_HYPHEN}|[.:*_&])\x00",
        r"\d[,/]\x00\d",
        r"\pL/\x00\pL(\PL|$)",
        rf"(^|\D)\d{{1,3}}{_SPACE}\x00\d{{3}}(\D|$)",
    ]
)
_MAY_JOIN = rf"(\S|\d{_SPACE})$"
_LEFT_OPEN = rf"[^\s-]{_HYPHEN},?\s$"
# As in "Bürger/-innen", whose ending is shared by many words and is shown as "-innen".
_BEFORE_ENDING = rf"\pL/{_HYPHEN}$"
_BEFORE_CAPITAL = r"[.!?:\n„“\"«»]\PL*$"
_TRIMMED = regex.compile(rf"\p{{L}}(?:\.\p{{L}})+\.(?!.*{LETTER})|{LETTER}(?:.*{LETTER})?{MARK}*", regex.V1)
# What a use counts for if it opens a sentence, whose capital says little, or is part of a longer word.
_OPENING, _PART = 0.001, 0.3
# A run that stands alone in fewer of its uses is always completed.
_ALONE = 0.1


def spellings(words: Words, runs: Iterable[tuple[Places, int]]) -> list[str]:
    """Spell runs of words, each given by where its uses start in `words.said` and by its length.

    A run that is mostly part of a hyphenated word or a number is completed. One without uses is empty.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> words = Words.of(["Der Doppel-Wumms der NATO kommt."], Stemmer.of("de"))
    >>> spellings(words, [(np.array([0, 3]), 1), (np.array([2]), 3)])
    ['der', 'Doppel-Wumms der NATO']
    """
    sampled = [(at[:: len(at) // _SAMPLE + 1], length) for at, length in runs]
    sizes = [len(at) for at, _ in sampled]
    first = np.concatenate([np.zeros(0, np.intp), *(at for at, _ in sampled)])
    last = first + np.repeat(np.array([length - 1 for _, length in sampled], np.intp), sizes)
    return _commonest(words, first, last, np.repeat(np.arange(len(sizes)), sizes), len(sizes))


def form_spellings(words: Words, forms: Iterable[str]) -> dict[str, str]:
    """Spell single words, given in lower case as the counts have them. One that is not used stays as it is.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> words = Words.of(["Nur 0,00056 Prozent der S-Bahn."], Stemmer.of("de"))
    >>> form_spellings(words, ["00056", "prozent", "s"])
    {'00056': '0,00056', 'prozent': 'Prozent', 's': 'S-Bahn'}
    """
    wanted, known = list(dict.fromkeys(forms)), words.vocabulary
    number_of = np.asarray(pc.index_in(known.forms, strings(wanted)).fill_null(-1))[known.form_of]
    at = np.flatnonzero((number_of >= 0)[words.said])
    number = number_of[words.said[at]]
    # A common word is judged by about `_SAMPLE` of its uses, which are spread over all texts.
    chance = _SAMPLE / np.maximum(np.bincount(number, minlength=len(wanted)), 1)
    drawn = np.random.default_rng(0).random(len(at), np.float32) < chance.astype(np.float32)[number]
    found = _commonest(words, at[drawn], at[drawn], number[drawn].astype(np.intp), len(wanted))
    return {form: spelt or form for form, spelt in zip(wanted, found, strict=True)}


def is_wording(spelt: str) -> bool:
    """Tell a word that can be shown from a number or a lone letter.

    >>> [is_wording(each) for each in ("CO2", "49-Euro-Ticket", "0,00056", "s")]
    [True, True, False, False]
    """
    return any(map(str.isalpha, spelt)) and not _is_letter(spelt)


def _is_letter(text: str) -> bool:
    # In a script without capitals, one character can be a word.
    return len(text) == 1 and text.lower() != text.upper()


def goes_on(words: Words, at: Places) -> Mask:
    """Tell at some places in `words.said` if the next word is another part of the same word or number."""
    is_last = at + 1 == words.starts[words.text_at(at) + 1]
    found: Mask = (_joined(words, at) | words.matches(at, _LEFT_OPEN)) & ~is_last
    return found


def _commonest(words: Words, first: Places, last: Places, run: Places, count: int) -> list[str]:
    """Give each of `count` runs the spelling that most of its uses have."""
    start, end = _completed(words, first, last)
    opens = (start == 0) | words.matches(np.maximum(start - 1, 0), _BEFORE_CAPITAL)
    texts, text = _written(words, start, end)
    is_part = end - start > last - first
    alone = ~is_part & ~np.array([*map(_is_letter, texts)], bool)[text]
    by_itself = np.bincount(run, alone) >= _ALONE * np.bincount(run)
    weights = np.where(opens, _OPENING, 1) * np.where(is_part, _PART, alone & by_itself[run])
    pairs, pair = np.unique(run * len(texts) + text, return_inverse=True)
    votes, best = np.bincount(pair, weights).round(6), [""] * count
    # The last to be written wins, and of equals that is the one in lower case.
    for each in pairs[np.argsort(votes, kind="stable")].tolist():
        best[each // len(texts)] = texts[each % len(texts)]
    is_ending = (first > 0) & words.matches(np.maximum(first - 1, 0), _BEFORE_ENDING)
    for each in np.flatnonzero(2 * np.bincount(run, is_ending) > np.bincount(run)).tolist():
        best[each] = "-" + best[each]
    return best


def _completed(words: Words, first: Places, last: Places) -> tuple[Places, Places]:
    """Move the ends of runs outwards, until they no longer cut a word or a number."""
    start, end, text_end = first.copy(), last.copy(), words.starts[words.text_at(last) + 1] - 1
    left = right = np.arange(len(first))
    for _ in range(_MOST_PARTS):
        left = left[start[left] > 0]
        left = left[_joined(words, start[left] - 1)]
        start[left] -= 1
        right = right[end[right] < text_end[right]]
        # "Kinder-" needs two more words, as in "Kinder- und Jugendhilfe".
        steps = _joined(words, end[right]) + 2 * words.matches(end[right], _LEFT_OPEN)
        end[right] = np.minimum(end[right] + steps, text_end[right])
        right = right[steps > 0]
    return start, end


def _joined(words: Words, at: Places) -> Mask:
    """Tell at some places if the word goes on in the next token."""
    found = words.matches(at, _MAY_JOIN)
    if found.any():
        pair = (words.vocabulary.tokens.take(words.said[at[found] + step]) for step in (0, 1))
        found[found] = pc.match_substring_regex(
            pc.binary_join_element_wise(*pair, strings(["\0"])[0]), _JOINTS
        )
    return found


def _written(words: Words, start: Places, end: Places) -> tuple[Sequence[str], Places]:
    """Spell out stretches of words: the distinct texts in sorted order, and each stretch's place there."""
    bounds = np.append(0, np.cumsum(end - start + 1))
    at = np.repeat(start - bounds[:-1], np.diff(bounds)) + np.arange(bounds[-1])
    tokens = pa.LargeListArray.from_arrays(bounds, words.vocabulary.tokens.take(words.said[at]))
    numbered = pc.binary_join(tokens, strings([""])[0]).dictionary_encode()
    trimmed = [_trimmed(each) for each in numbered.dictionary.to_pylist()]
    place = {text: number for number, text in enumerate(sorted(set(trimmed)))}
    return list(place), np.array([place[text] for text in trimmed], np.intp)[np.asarray(numbered.indices)]


def _trimmed(tokens: str) -> str:
    """Drop the punctuation around some words, but for the last full stop of "U.S."."""
    found = _TRIMMED.search(" ".join(tokens.replace("\N{SOFT HYPHEN}", "").split()))
    return found[0] if found else ""
