"""What a word is, and what its stem is. Scores, clouds and search all use this one definition."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import regex
import Stemmer as snowball  # noqa: N813

from mavenrank.errors import InvalidRequestError

STEMMER_CHOICES = ("snowball", "porter", "none")

LETTER = r"[[\p{L}\p{N}]--[ʼ]]"
# The standard library's \w leaves out combining marks, and so would cut Hindi or Thai words apart.
MARK = r"[\p{M}\N{SOFT HYPHEN}]"
APOSTROPHE = "['’ʼ]"
WORD = regex.compile(f"{LETTER}[{LETTER}{MARK}]*(?:{APOSTROPHE}{LETTER}[{LETTER}{MARK}]*)*", regex.V1)
_SPELLINGS = (("’", "'"), ("ʼ", "'"), ("\N{SOFT HYPHEN}", ""), ("i\N{COMBINING DOT ABOVE}", "i"))


def words(text: str) -> list[str]:
    """List a text's words as `plainly_spelt`. Punctuation parts them, but for an apostrophe within a word.

    >>> words("Mr. O’Neill can't co-sponsor 'S. 25'.")
    ['mr', "o'neill", "can't", 'co', 'sponsor', 's', '25']
    """
    return plainly_spelt(" ".join(WORD.findall(text))).split()


def plainly_spelt(text: str) -> str:
    """Lower the case, and spell alike what only looks different."""
    text = text.lower()
    for written, plain in _SPELLINGS:
        text = text.replace(written, plain)
    return unicodedata.normalize("NFC", text)


@dataclass(frozen=True)
class Stemmer:
    """A Snowball stemmer by its name, or `none`. Threads and processes may share it.

    >>> Stemmer.of("en").stems(["today", "abortions"]), Stemmer.of("en", "porter").stems(["today"])
    (['today', 'abort'], ['todai'])
    """

    name: str

    @classmethod
    def of(cls, language: str, choice: str = "snowball") -> Self:
        """Choose the stemmer for an ISO language code. A language that Snowball lacks goes unstemmed."""
        if choice not in STEMMER_CHOICES:
            raise InvalidRequestError(
                f"There is no stemmer {choice!r}.", f"Choose one of {', '.join(STEMMER_CHOICES)}."
            )
        if choice != "snowball":
            return cls(choice)
        code = regex.split("[-_]", language.lower())[0]
        code = "no" if code in ("nb", "nn") else code
        try:
            snowball.Stemmer(code)
        except (KeyError, UnicodeError):
            return cls("none")
        return cls(code)

    def stems(self, words: Sequence[str]) -> list[str]:
        """Stem each word. Porter's stem of "s" is empty: as in the first paper, that is no term."""
        if self.name == "none":
            return list(words)
        if self.name == "porter":
            words = [word.removesuffix("'s") for word in words]
        # Its cache only slows down a list of distinct words.
        stems: list[str] = snowball.Stemmer(self.name, 0).stemWords(words)
        return stems
