"""The phrases that took off or crossed between parties, found without being told what to look for.

A phrase is a run of one to three stems that neither begins nor ends with a very common word, and holds no
member's name and no year of the record. It grows by the words that nearly always stand beside it, and gives
way to a stronger phrase that it mostly overlaps.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from mavenrank.analysis.statistics.spread import Crossing, Record
from mavenrank.analysis.statistics.take_offs import has_before, jumps
from mavenrank.words.numbered import Mask, Places, Words
from mavenrank.words.short_runs import Stems
from mavenrank.words.spelling import is_wording, spellings

FEWEST_TEXTS = 10
COMMON_SHARE = 1 / 2500
_MOST_COMMON, _FUNCTION_WORDS = 300, 120
_NEARLY_ALWAYS = 0.75
_OVERLAP = 1 / 3
_MOST_WORDS = 8
_YEARS_AROUND = 4
_ORDINAL = r"^\d{2,}\pL{1,2}$"


class Phrase(NamedTuple):
    wording: str
    stems: list[str]
    day: int
    strength: float
    crossing: Crossing | None = None


_Finding = tuple[int, float, Crossing | None]
"""The last fields of a `Phrase`."""


class _Run(NamedTuple):
    stems: tuple[int, ...]
    at: Places

    @property
    def places(self) -> Places:
        return self.at[:, None] + np.arange(len(self.stems))

    def overlaps(self, taken: Mask) -> bool:
        return bool(taken[self.places].any(axis=1).mean() > _OVERLAP)


def new_phrases(words: Words, record: Record, names: Collection[str]) -> list[Phrase]:
    """List the take-offs, strongest first, then the crossings. `names` has the words of members' names."""
    if not has_before(record.words_by_day):
        return []
    search = _Search(Stems(words), record, names)
    rising, crossing = search.candidates()
    return [*search.distinct(rising, search.take_off), *search.distinct(crossing, search.crossing)]


@dataclass(frozen=True)
class _Search:
    stems: Stems
    record: Record
    names: Collection[str]

    @cached_property
    def barred(self) -> Mask:
        """For each stem, whether it is a name or a year. A name that is mostly in lower case is a word."""
        stems, known = self.stems, self.stems.words.vocabulary
        first, last = (np.datetime64(0, "D") + self.record.dates[[0, -1]]).astype("M8[Y]").astype(int) + 1970
        years = map(str, range(first - _YEARS_AROUND, last + _YEARS_AROUND + 1))
        numbers = np.asarray(pc.match_substring_regex(known.forms, "|".join([*years, _ORDINAL])))
        barred = np.zeros(len(stems.names), bool)
        barred[stems.of_form[numbers | known.with_stems(known.stemmer.stems([*self.names]))]] = True
        lower = np.asarray(pc.match_substring_regex(known.tokens, r"^\p{Ll}"))
        return barred & (2 * stems.uses_as(lower) <= stems.uses)

    @cached_property
    def commonness(self) -> Places:
        """For each stem its rank by use, from 0. Whatever is not common throughout has the last."""
        uses = self.stems.steady_uses
        rank = np.argsort(np.argsort(-uses, kind="stable"))
        return np.where(uses > COMMON_SHARE * len(self.stems.words.said), rank, _MOST_COMMON)

    def candidates(self) -> tuple[dict[tuple[int, ...], float], dict[tuple[int, ...], float]]:
        """Give the runs that may have taken off, and those that may have crossed, with their strengths."""
        rising, crossing, record = {}, dict[tuple[int, ...], float](), self.record
        telling = (self.commonness >= _MOST_COMMON) & ~self.barred
        for runs in self.stems.short_runs(telling, ~self.barred, FEWEST_TEXTS):
            found = jumps(record.debates_by_day(runs.texts), record.words_by_day)
            for row in np.flatnonzero(found.take_off(record.words.sum())).tolist():
                rising[tuple(runs.stems[row].tolist())] = found.strength[row]
            for row, each in record.may_cross(runs.texts):
                run = tuple(runs.stems[row].tolist())
                crossing[run] = max(each.strength, crossing.get(run, 0))
        return rising, crossing

    def take_off(self, texts: Places) -> _Finding | None:
        found = self.record.take_off(texts)
        return (*found, None) if found else None

    def crossing(self, texts: Places) -> _Finding | None:
        found = self.record.crossing(texts)
        return (found.day, found.strength, found) if found else None

    def distinct(
        self, strengths: dict[tuple[int, ...], float], judge: Callable[[Places], _Finding | None]
    ) -> list[Phrase]:
        """Make phrases of runs, the strongest first, and pass over any that repeats a stronger one."""
        words, runs = self.stems.words, sorted(strengths, key=lambda run: (-strengths[run], -len(run), run))
        taken, kept = np.zeros(len(words.said), bool), list[tuple[_Run, _Finding]]()
        phrases_in: defaultdict[int, list[int]] = defaultdict(list)
        for short in map(_Run, runs, self.stems.occurrences(runs)):
            if short.overlaps(taken) or (run := self._grown(short)).overlaps(taken):
                continue
            taken[short.places] = taken[run.places] = True
            texts = np.unique(words.text_at(run.at))
            if self.barred[list(run.stems)].any() or self.record.is_routine(texts):
                continue
            # A passage that is recited again and again would otherwise give a phrase for each of its clauses.
            beside = Counter(other for text in texts.tolist() for other in phrases_in[text])
            if any(
                _is_recited(shared, len(texts), len(kept[other][0].at)) for other, shared in beside.items()
            ):
                continue
            if found := judge(texts):
                for text in texts.tolist():
                    phrases_in[text].append(len(kept))
                kept.append((run, found))
        wordings = spellings(words, [(run.at, len(run.stems)) for run, _ in kept])
        phrases = [
            Phrase(wording, [self.stems.names[stem] for stem in run.stems], *found)
            for wording, (run, found) in dict(reversed([*zip(wordings, kept, strict=True)])).items()
            if is_wording(wording) and not wording.split()[-1].isdigit()
        ]
        return sorted(phrases, key=lambda phrase: (-phrase.strength, phrase.wording))

    def _grown(self, run: _Run) -> _Run:
        """Lengthen a run on both sides, as far as a telling word that nearly all its uses reach."""
        least = _NEARLY_ALWAYS * len(run.at)
        for leftwards in (False, True):
            stems, at = run
            while len(stems) < _MOST_WORDS:
                joint = at - 1 if leftwards else at + len(stems) - 1
                joined = self.stems.runs_on[joint]
                beside = self.stems.at(joint[joined] + (not leftwards))
                values, counts = np.unique(beside, return_counts=True)
                if counts.max(initial=0) < least:
                    break
                stem = int(values[counts.argmax()])
                stems, at = (
                    (stem, *stems) if leftwards else (*stems, stem),
                    at[joined][beside == stem] - leftwards,
                )
                if self.commonness[stem] >= _FUNCTION_WORDS:
                    run = _Run(stems, at)
        return run


def _is_recited(shared: int, texts: int, others_uses: int) -> bool:
    """Tell whether a phrase nearly always comes with another, and is a large part of that one's uses too."""
    return shared > _NEARLY_ALWAYS * texts and shared > _OVERLAP * others_uses
