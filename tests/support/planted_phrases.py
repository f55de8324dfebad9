"""Made-up debates in which phrases are planted, and things that must not be taken for phrases."""

import csv
import datetime as dt
import random
from typing import NamedTuple

import numpy as np

from mavenrank.analysis.statistics.spread import Record
from mavenrank.analysis.text.words import Stemmer
from mavenrank.words.numbered import Words

DAYS, DEBATES, SPEECHES = 110, 3, 4
PARTIES = ("Red", "Blue", "Green")
SURNAMES = [
    f"{start}{end}" for start in ("Quill", "Marsh", "Thorn") for end in ("by", "ton", "ley", "man", "wick")
]
FIRST_DAY = dt.date(2020, 1, 6)
TAKE_OFFS = {"golden ladder of fair chances": (40, "Marshton"), "Flood-Shield": (70, "Thornby")}
"""The sitting day and the first speaker of each."""
CROSSING, CROSSING_DAY = "quiet harbours", 60


class Speech(NamedTuple):
    day: int
    debate: int
    speaker: int
    text: str


def date_of(day):
    return FIRST_DAY + dt.timedelta(weeks=day)


def planted_debates(seed):
    """Two years of weekly sittings. A speaker's party is their number's remainder by three."""
    chance = random.Random(seed)
    vocabulary = [f"{a}{b}{c}x" for a in "bdfgklmnprst" for b in "aeiou" for c in "bdgkmnpt"]
    weights = np.cumsum(1 / np.arange(3, len(vocabulary) + 3)).tolist()
    said = []
    for day in range(DAYS):
        for debate in range(DEBATES):
            speakers = chance.sample(range(len(SURNAMES)), SPEECHES)
            coined = [
                (text, SURNAMES.index(name))
                for text, (on, name) in TAKE_OFFS.items()
                if (on, 0) == (day, debate)
            ]
            speakers = [*dict.fromkeys([*(who for _, who in coined), *speakers])]
            for speaker in speakers:
                planted = [text for text, who in coined if who == speaker]
                planted += [text for text, rate in _rates(day, speaker).items() if chance.random() < rate]
                filler = (
                    " ".join(chance.choices(vocabulary, cum_weights=weights, k=k))
                    for k in [130, *[3] * len(planted)]
                )
                text = next(filler) + "".join(f" {each} {next(filler)}" for each in planted) + "."
                said.append(Speech(day, day * DEBATES + debate, speaker, text))
    return said


def _rates(day, speaker):
    party = PARTIES[speaker % 3]
    return {text: 0.3 * (on <= day < on + 18) for text, (on, _) in TAKE_OFFS.items()} | {
        CROSSING: 0.12 * (party == "Red")
        + 0.3 * (party == "Blue" and CROSSING_DAY <= day < CROSSING_DAY + 18),
        "Quillwick": 0.3 * (50 <= day < 68),
        "plan for 2021": 0.3 * (45 <= day < 63),
        "annual estimates": 0.7 * (30 <= day % 52 < 37),
        "nevertheless": 0.08 * (day >= 12),
        "my dear hobby": float(speaker == 1 and 55 <= day < 85) + 0.02 * (55 <= day < 85),
    }


def as_arrays(said):
    day, debate, speaker = np.array([each[:3] for each in said]).T
    words = Words.of([each.text for each in said], Stemmer.of("en"))
    dates = np.array([date_of(each) for each in range(DAYS)], "datetime64[D]").astype(int)
    return words, Record(dates, day, debate, speaker, speaker % 3, words.lengths, np.zeros(len(day), bool))


def write_debates(path, said, dated=True, numbered=True):
    with path.open("w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["date", "position", "debate", "speaker", "party", "topic", "text"])
        for position, (day, debate, speaker, text) in enumerate(said, 1):
            topic = "Floods" if 70 <= day < 80 and debate % DEBATES < 2 else f"Topic {debate % 2}"
            who = f"Alex {SURNAMES[speaker]}", PARTIES[speaker % 3]
            rows.writerow(
                [
                    date_of(day) if dated else "",
                    position if numbered else "",
                    f"Item {debate}",
                    *who,
                    topic,
                    text,
                ]
            )
    return path
