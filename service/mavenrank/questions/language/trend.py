"""The life of a phrase: its rate in each group over time, its first uses and its take-off."""

import datetime as dt
from dataclasses import replace
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Answer, Basis
from mavenrank.questions.language.speeches import (
    FEWEST_WORDS,
    PARTY,
    PER_WORDS,
    SPEAKER,
    ChosenPart,
    Group,
    Part,
    chosen_part,
    corpus_facts,
    groups,
    speeches_in,
)
from mavenrank.questions.language.uses import Use, Wording, found_words, texts_of_uses, uses_in
from mavenrank.questions.people.parties import UNKNOWN
from mavenrank.questions.scope import Scope, provisional_notes
from mavenrank.questions.selection import selection_notes
from mavenrank.questions.words.queries import query_notes
from mavenrank.questions.words.search import MatchedForm
from mavenrank_loaders.records import GOVERNMENT

if TYPE_CHECKING:
    from mavenrank.words.facts import Facts
    from mavenrank.words.numbered import Places

EVERYONE = "All"
_MOST_FORMS = 50
_NAMED = 5
_PANELS = 6
_SMALL_SHARE = 1 / 15
_OPENING_DAYS = 3


class Every(StrEnum):
    DAY = "day"
    MONTH = "month"
    QUARTER = "quarter"
    YEAR = "year"

    def name_of(self, start: dt.date) -> str:
        """Name the stretch of time that starts on a day, as in 2024-Q3."""
        if self is Every.QUARTER:
            return f"{start.year}-Q{(start.month + 2) // 3}"
        return start.isoformat()[: {Every.DAY: 10, Every.MONTH: 7, Every.YEAR: 4}[self]]


class Rate(BaseModel):
    uses: int
    words: int
    rate: float = Field(description="Uses per 100,000 words.")
    low: float = Field(description="Of its 95% interval, which allows for bursts within a debate.")
    high: float


class _Stretch(BaseModel):
    group: str
    group_id: str
    start: dt.date
    end: dt.date


class Point(Rate, _Stretch):
    """What one group said in one stretch of time. There is none where it did not speak."""

    thin: bool = Field(description="It has under a fifth of the group's usual words. Figures leave it out.")


class GroupUse(Rate, Group):
    """What one group said in all."""

    first: Use | None
    drawn: bool = Field(description="Whether figures show it. They show six, and no very small group.")


class Trend(Answer, ChosenPart):
    words: list[str]
    by: str
    every: Every
    verdict: str = Field(description="What was found, or why nothing can be said.")
    first: Use | None = Field(default=None, description="The earliest use in these speeches.")
    take_off: Use | None = Field(default=None, description="The use after which the rate jumps most.")
    groups: list[GroupUse] = Field(default=[], description="Those with the most uses first.")
    items: list[Point] = []
    overall: list[Point] = Field(default=[], description="Of all these speeches together.")
    forms: list[MatchedForm] = Field(default=[], description="The commonest of those that the words matched.")

    @property
    def quoted(self) -> str:
        return " or ".join(f"“{each}”" for each in self.words)

    @property
    def measure(self) -> str:
        return f"Uses per {PER_WORDS:,} words, by {self.by} and {self.every}; {self.caption}"


class _Counted(NamedTuple):
    """The dated speeches of a part, in the order of time."""

    facts: "Facts"
    texts: "Places"
    uses: "Places"


def trend(scope: Scope, wording: Wording, part: Part, by: str, every: Every | None, limit: int) -> Trend:
    import numpy as np

    facts, divided, chosen = corpus_facts(scope), groups(scope, by), speeches_in(scope, part)
    texts, used = facts.in_time[chosen[facts.in_time]], texts_of_uses(scope, wording)
    counted = _Counted(facts, texts, np.bincount(used, minlength=len(chosen))[texts])
    answer = Trend(
        **dict(chosen_part(scope, part)),
        words=wording.phrases,
        by=divided.by,
        every=every or _fitting_stretch(counted),
        verdict=_why_no_rates(counted, is_undated=bool(chosen.any())),
        notes=query_notes(scope, wording.query) + selection_notes(scope, part.selection),
    )
    if len(texts) and (undated := np.count_nonzero(chosen) - len(texts)):
        answer.notes.append(f"Undated speeches are left out, of which there are {undated:,}.")
    if answer.verdict:
        return answer
    basis = Basis.of(answer)._replace(speaker=answer.speaker.id if answer.speaker else None)
    answer.notes += provisional_notes(scope, basis)
    forms = found_words(scope, wording).form_counts(texts[counted.uses > 0].tolist())[:_MOST_FORMS]
    answer.forms = [MatchedForm(form=form, uses=uses, speeches=speeches) for form, uses, speeches in forms]
    everyone = {0: Group(id=EVERYONE, name=EVERYONE, colour="")}
    answer.overall = _points(counted, np.zeros(len(texts), np.intp), everyone, answer.every)

    codes = divided.labels.codes[texts].astype(np.intp)
    totals = _rates(counted, codes)
    in_order = sorted(totals, key=lambda code: (-totals[code].uses, -totals[code].words))
    enough = [code for code in in_order if totals[code].words >= FEWEST_WORDS]
    shown = {code: divided.groups[code] for code in enough[:limit]}
    answer.items = _points(counted, codes, shown, answer.every)
    answer.notes += _left_out([divided.groups[code] for code in in_order if code not in enough])
    if len(enough) > limit:
        answer.notes.append(f"These are the {limit:,} of {len(enough):,} groups with the most uses.")

    using, own = texts[counted.uses > 0], codes[counted.uses > 0]
    jump, no_jump = _take_off(scope, wording, part)
    wanted = {code: using[own == code] for code in shown if code in own}
    answer.first, *firsts = _earliest(scope, wording, [using, *wanted.values()])
    answer.take_off = (
        _earliest(scope, wording, [using[facts.day[using] >= np.datetime64(jump)]])[0] if jump else None
    )
    first_of = dict(zip(wanted, firsts, strict=True))
    # The wide swings of a very small group would set the scale for all. Speakers are all small.
    least = 0 if divided.by == SPEAKER else _SMALL_SHARE * max(each.words for each in totals.values())
    leftovers = (UNKNOWN, GOVERNMENT) if divided.by == PARTY else (UNKNOWN,)
    large = [code for code in shown if totals[code].words >= least and shown[code].id not in leftovers]
    drawn = large[:_PANELS] if len(totals) > 1 else []
    answer.groups = [
        GroupUse(**dict(group), **dict(totals[code]), first=first_of.get(code), drawn=code in drawn)
        for code, group in shown.items()
    ]
    answer.verdict = _verdict(answer, counted, used, no_jump)
    return answer


def _why_no_rates(counted: _Counted, is_undated: bool) -> str:
    if not len(counted.texts):
        return "These speeches have no dates, and a trend needs them." if is_undated else "No speech fits."
    if counted.facts.words[counted.texts].sum() < FEWEST_WORDS:
        return f"These speeches have under {FEWEST_WORDS:,} words, which is too few for a rate."
    return "" if counted.uses.any() else "None of these speeches uses it."


def _fitting_stretch(counted: _Counted) -> Every:
    days = counted.facts.day[counted.texts]
    span = (days[-1] - days[0]).item().days if len(days) else 0
    longest = {Every.DAY: 62, Every.MONTH: 2 * 366, Every.QUARTER: 10 * 366}
    return next((every for every, most in longest.items() if span <= most), Every.YEAR)


def _rates(counted: _Counted, cell: "Places") -> dict[int, Rate]:
    """Give the rate of each cell that has words, given the cell of each speech."""
    import numpy as np

    from mavenrank.analysis.statistics.bursts import bursty_rates

    facts, texts, uses = counted
    cells, cell = np.unique(cell, return_inverse=True)
    found = bursty_rates(cell, facts.hour.codes[texts].astype(np.intp), uses, facts.words[texts], len(cells))
    return {
        code: Rate(
            uses=uses,
            words=words,
            rate=PER_WORDS * uses / words,
            low=PER_WORDS * low / words,
            high=PER_WORDS * high / words,
        )
        for code, uses, words, low, high in zip(
            cells.tolist(), *(each.tolist() for each in found), strict=True
        )
        if words
    }


def _points(counted: _Counted, codes: "Places", shown: dict[int, Group], every: Every) -> list[Point]:
    """Give the points of some groups, group by group, given the group of each speech."""
    import numpy as np

    unit, length = {
        Every.DAY: ("D", 1),
        Every.MONTH: ("M", 1),
        Every.QUARTER: ("M", 3),
        Every.YEAR: ("M", 12),
    }[every]
    stretches = counted.facts.day[counted.texts].astype(f"M8[{unit}]").astype(np.intp) // length
    distinct, stretch = np.unique(stretches, return_inverse=True)
    starts, ends = (((distinct + step) * length).astype(f"M8[{unit}]").astype("M8[D]") for step in (0, 1))
    spans = list(zip(starts.tolist(), (ends - 1).tolist(), strict=True))
    rates, points = _rates(counted, codes * len(spans) + stretch), []
    for code, group in shown.items():
        own = {span: rates[cell] for cell, span in enumerate(spans, code * len(spans)) if cell in rates}
        usual = sorted(rate.words for rate in own.values())[len(own) // 2]
        points += [
            Point(
                group=group.name,
                group_id=group.id,
                start=start,
                end=end,
                thin=5 * rate.words < usual,
                **dict(rate),
            )
            for (start, end), rate in own.items()
        ]
    return points


def _take_off(scope: Scope, wording: Wording, part: Part) -> tuple[dt.date | None, str]:
    """Find the day on which some words took off, or else say why there is none.

    It is sought at all times, so that a choice of dates does not hide what came before them.
    """
    import numpy as np

    from mavenrank.analysis.statistics.take_offs import FOLLOWING_DAYS, has_before, take_off

    if part.speaker:
        return None, ""
    facts, used = corpus_facts(scope), texts_of_uses(scope, wording)
    timeless = replace(part, selection=replace(part.selection, period=None, since=None, until=None))
    kept = speeches_in(scope, timeless) & facts.dated
    days, day = np.unique(facts.day[kept], return_inverse=True)
    words, used = np.bincount(day, facts.words[kept]), used[kept[used]]
    if not has_before(words):
        return None, "There are too few sitting days to tell whether it took off."
    if np.count_nonzero(days > facts.day[used[0]]) < FOLLOWING_DAYS:
        return None, "Too few sitting days follow to tell whether it took off."
    use = take_off(
        days.searchsorted(facts.day[used]), facts.debate.codes[used], facts.speaker.codes[used], words
    )
    if use is None:
        return None, "It has no clear take-off."
    if not speeches_in(scope, part)[used[use]]:
        return None, f"It took off on {facts.day[used[use]]}, which is outside this time."
    return facts.day[used[use]].item(), ""


def _earliest(scope: Scope, wording: Wording, lists: "list[Places]") -> list[Use]:
    """Quote the first use in each of some lists of speeches, which are in the order of time."""
    facts, quoted = corpus_facts(scope), uses_in(scope, wording, [(int(texts[0]), 0) for texts in lists])
    return [
        use.model_copy(update={"rivals": facts.rivals(texts[0], texts)})
        for use, texts in zip(quoted, lists, strict=True)
    ]


def _left_out(small: list[Group]) -> list[str]:
    names = ", ".join(group.name for group in small[:_NAMED])
    more = f" and {len(small) - _NAMED:,} more" if len(small) > _NAMED else ""
    return [f"With under {FEWEST_WORDS:,} words, too few for a rate: {names}{more}."] if small else []


def _verdict(answer: Trend, counted: _Counted, used: "Places", no_jump: str) -> str:
    """Say who used the words first and when they took off, and what may speak against either."""
    import numpy as np

    facts, first, jump = counted.facts, answer.first, answer.take_off
    using = counted.texts[counted.uses > 0]
    assert first

    def by(use: Use) -> str:
        others = len({*facts.speaker.codes[using[facts.day[using] == use.date]].tolist()}) - 1
        company = f", when {others + 1:,} speakers used it" if others and not use.rivals else ""
        return f"{use.who} on {use.date}{company}"

    if facts.order[used[0]] < facts.order[using[0]]:
        said = [f"The first to use it in these speeches was {by(first)}."]
        said.append(f"The whole record has it from {facts.day[used[0]]}.")
    else:
        said = [f"The first to use it in this record was {by(first)}."]
        if len(np.unique(facts.day[facts.day < facts.day[using[0]]])) < _OPENING_DAYS:
            said.append("The record has only just begun then, so it may well be older.")
    if jump and jump.speech == first.speech:
        said.insert(1, "It took off from there.")
    elif jump:
        said.append(f"It took off with {by(jump)}.")
    if first.rivals or (jump and jump.rivals):
        said.append("The record does not give the order of a day's debates.")
    return " ".join([*said, no_jump]).strip()
