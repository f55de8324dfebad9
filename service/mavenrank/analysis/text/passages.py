"""Sentences and excerpts."""

from collections.abc import Callable, Sequence

import regex

Span = tuple[int, int]

_AFTER_ORDINAL = (
    "Januar|Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
    "|Jahrhunderts?|Jahrestag|Wahlperiode|Legislaturperiode"
)
# A full stop after an initial, a title or an ordinal ("Mr. J. Smith", "24. Februar") ends no sentence.
_SENTENCE_END = regex.compile(
    r"[.!?…।؟][\"'’”)]?\K(?=\s)(?<!\b(?:\p{L}|Mrs?|Ms|Dr|St|No|Sen|[Hh]on|dhr|mevr)\.)\s+(?!\p{Ll}|\s)"
    rf"(?!(?<=\b\d\d?\.\s)(?:{_AFTER_ORDINAL})\b)"
    r"|[。！？]\K|\n\s*\n"
)
_A_FEW_SENTENCES = 500


def sentences(text: str) -> list[str]:
    """
    >>> sentences("Mr. Lark spoke of the U.S. Navy.  Why?\\nI ask.")
    ['Mr. Lark spoke of the U.S. Navy.', 'Why?', 'I ask.']
    >>> sentences("Der 24. Februar war ein Donnerstag. Es waren 24. Mehr nicht.")
    ['Der 24. Februar war ein Donnerstag.', 'Es waren 24.', 'Mehr nicht.']
    """
    return [" ".join(pieces) for sentence in _SENTENCE_END.split(text) if (pieces := sentence.split())]


def sentences_around(text: str, at: int, count: int) -> tuple[list[str], list[str]]:
    """The last `sentences` of the text before a place and the first after it, without reading them all.

    >>> sentences_around("One. Two. Three. Four. Five.", 16, 2)
    (['Two.', 'Three.'], ['Four.', 'Five.'])
    """

    def nearest(within: Callable[[int], str]) -> list[str]:
        reach = _A_FEW_SENTENCES
        # A cut may spoil the sentence that it falls in, and where the next begins.
        while len(found := sentences(near := within(reach))) < count + 2 and len(near) == reach:
            reach *= 3
        return found

    before = nearest(lambda reach: text[max(at - reach, 0) : at])
    return before[-count:], nearest(lambda reach: text[at : at + reach])[:count]


def sentence_bounds(text: str) -> list[int]:
    """Tell where each of the `sentences` starts in the text, and where the last ends."""
    return [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]


def excerpt(text: str, marks: Sequence[Span], length: int) -> tuple[str, list[Span]]:
    """Cut out about `length` characters around the first mark, with the marks that fall within them.

    >>> excerpt("one two three four five six", [(14, 18)], 16)
    ('… three four five …', [(8, 12)])
    """
    first, last = min(marks, default=(0, 0))
    start = max(0, min(first - length // 2, len(text) - length))
    end = max(start + length, last)
    if start:
        start = text.find(" ", start - 1, first) + 1 or start
    if end < len(text):
        end = space if (space := text.find(" ", end, end + 30)) > 0 else min(end + 30, len(text))
    before, after = "… " if start else "", " …" if end < len(text) else ""
    shift = len(before) - start
    inside = [(left + shift, right + shift) for left, right in sorted(set(marks)) if right <= end]
    return before + text[start:end] + after, inside
