"""The check that every word in the body of an input is either stored or left out for a stated reason.

A reader states the body first, by a plain walk that knows nothing of speeches. What it then stores or sets
aside is struck off, line by line and, where lines differ, word by word. The rest is text that it lost.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple

from pydantic import BaseModel

from mavenrank_loaders.records import Debate, Record
from mavenrank_loaders.spacing import word_count

HEADINGS = "headings"
LABELS = "speakers' labels"
NOTES = "the editors' notes of procedure, applause and heckles"
DOCUMENTS = "motions, quotations, tables and other documents"
VOTES = "lists of votes and of those present"
UNSPOKEN = "statements that were written and never spoken"
"""These reasons are common to many formats, and the report adds up equal ones."""

_PLACES = 20
_EXCERPT = 100
_TOKEN = re.compile(r"[^\W_]+")


class Passage(NamedTuple):
    """A paragraph or a cell of the input."""

    text: str
    line: int = 0
    place: str = ""
    """What holds it: the element's name, or the column's."""
    reason: str = ""
    """Why it is no speech, where its place alone shows that."""


class UnplacedText(BaseModel):
    """All that one kind of place in one file lost."""

    file: str
    place: str
    line: int
    """Of the longest loss. 0 where the format has no lines."""
    excerpt: str
    words: int


class WordAccount(BaseModel):
    """Where the words of a load's input went."""

    stored: int = 0
    """In speeches."""
    left_out: dict[str, int] = {}
    """By reason."""
    unplaced: int = 0
    """Neither stored nor left out for a reason."""
    places: list[UnplacedText] = []
    """The largest losses."""
    unchecked: int = 0
    """The stored words whose reader does not state the body of its input."""

    def add(self, other: "WordAccount") -> None:
        self.stored += other.stored
        self.left_out = dict((Counter(self.left_out) + Counter(other.left_out)).most_common())
        self.unplaced += other.unplaced
        self.places = sorted([*self.places, *other.places], key=lambda place: -place.words)[:_PLACES]
        self.unchecked += other.unchecked


class Ledger:
    """Keeps the account of one file's words. Readers find it in `ReadOptions.ledger`."""

    def __init__(self) -> None:
        self.account = WordAccount()
        self._left_out: Counter[str] = Counter()
        self._file: str | None = None
        self._awaited: list[Passage] = []
        self._struck: list[str] = []
        self._trimmed: dict[str, str] = {}
        """What each line was before it was trimmed."""

    def expect(self, file: str, body: Iterable[Passage]) -> None:
        """States the body of a file, or the next stretch of it, before any debate is made from that."""
        self._settle()
        self._file = file
        unspoken = defaultdict(list)
        for passage in body:
            if passage.reason:
                unspoken[passage.reason].append(passage.text)
            elif "\n" in passage.text:
                self._awaited += [passage._replace(text=line) for line in passage.text.split("\n")]
            else:
                self._awaited.append(passage)
        for reason, texts in unspoken.items():
            self._left_out[reason] += word_count(" ".join(texts))

    def set_aside(self, reason: str, text: str) -> None:
        """Accounts for a piece of the body that is not stored."""
        self._strike(text)
        self._left_out[reason] += word_count(text)

    def trimmed(self, reason: str, before: str, after: str) -> str:
        """Accounts for what was cut from a piece of the body, and returns the rest, which must be stored."""
        if before != after:
            self._strike(before)
            self._awaited += map(Passage, after.split("\n"))
            self._trimmed |= dict.fromkeys(after.split("\n"), before)
            self._left_out[reason] += max(word_count(before) - word_count(after), 0)
        return after

    def restored(self, reason: str, text: str) -> str:
        """Returns a passage that came with a reason, and is stored after all."""
        self._left_out[reason] -= word_count(text)
        return text

    def checked(self, records: Iterable[Record]) -> Iterator[Record]:
        """Passes on what a reader yields. `account` is complete once that has ended."""
        for record in records:
            for speech in record.speeches if isinstance(record, Debate) else ():
                words = word_count(speech.text)
                self.account.stored += words
                if self._file is None:
                    self.account.unchecked += words
                self._strike(speech.text)
            yield record
        self._settle()

    def _strike(self, text: str) -> None:
        if self._file is not None:
            self._struck += text.split("\n")

    def _settle(self) -> None:
        awaited, spare = _unmatched(self._awaited, self._struck, str.strip)
        awaited, spare = _unmatched(awaited, spare, _without_spaces)
        losses: defaultdict[str, list[tuple[int, Passage]]] = defaultdict(list)
        origins: dict[Hashable, Passage] = {}
        for words, passage in _lost(awaited, spare):
            if not passage.place and (before := self._trimmed.get(passage.text)):
                origins = origins or {_without_spaces(each.text): each for each in self._awaited[::-1]}
                found = (origins.get(_without_spaces(line)) for line in before.split("\n") if line.strip())
                passage = next(filter(None, found), passage)._replace(text=passage.text)
            losses[passage.place].append((words, passage))
        places = [_unplaced(self._file or "", each) for each in losses.values()]
        unplaced = sum(place.words for place in places)
        self.account.add(WordAccount(left_out=self._left_out, unplaced=unplaced, places=places))
        self._left_out, self._file, self._awaited, self._struck, self._trimmed = Counter(), None, [], [], {}


def _unmatched(
    awaited: list[Passage], lines: list[str], key: Callable[[str], Hashable]
) -> tuple[list[Passage], list[str]]:
    """Pairs passages with lines that have the same key, and gives what is left of both."""
    keys = list(map(key, lines))
    spare, by_key = Counter(keys), dict(zip(keys, lines, strict=True))
    left = []
    for passage in reversed(awaited):
        if count := spare.get(own := key(passage.text)):
            spare[own] = count - 1
        elif own:
            left.append(passage)
    return left[::-1], [by_key[each] for each in spare.elements()]


def _without_spaces(line: str) -> bytes:
    return line.encode(errors="replace").translate(None, b" ")


def _lost(awaited: list[Passage], lines: list[str]) -> Iterator[tuple[int, Passage]]:
    """Yields the passages that have words which the lines lack, and how many."""
    spare = Counter(_TOKEN.findall("\n".join(lines)) if awaited else ())
    # Whole passages go first, so that a lost one does not take its common words from them.
    incomplete = []
    for passage in awaited:
        tokens = Counter(_TOKEN.findall(passage.text))
        if all(spare[token] >= count for token, count in tokens.items()):
            spare.subtract(tokens)
        else:
            incomplete.append((sum(spare[token] <= 0 for token in tokens) / len(tokens), passage))
    for _, passage in sorted(incomplete):
        missing = 0
        for tokens_of_word in map(_TOKEN.findall, passage.text.split()):
            missing += any(spare[token] <= 0 for token in tokens_of_word)
            spare.subtract(tokens_of_word)
        if missing:
            yield missing, passage


def _unplaced(file: str, losses: list[tuple[int, Passage]]) -> UnplacedText:
    _, longest = max(losses, key=lambda loss: loss[0])
    return UnplacedText(
        file=file,
        place=longest.place,
        line=longest.line,
        excerpt=" ".join(longest.text.split())[:_EXCERPT],
        words=sum(words for words, _ in losses),
    )
