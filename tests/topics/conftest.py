"""Made-up corpora whose topics are known."""

import datetime as dt
import random
from types import SimpleNamespace

import pytest

from mavenrank.analysis.text.words import Stemmer
from mavenrank.analysis.topics.records import TopicInput
from mavenrank.pipeline.topics.choose import choose_topics
from mavenrank.words.counting import term_counts
from mavenrank.words.numbered import Words

SUBJECTS = {
    "farms": "farmers wheat cattle harvest dairy barns tractors orchards grain pasture barley silos",
    "schools": "teachers pupils classroom exams homework lessons textbooks tuition literacy recess",
    "harbour": "ships docks cargo ferries anchors tides cranes sailors piers dredging lighthouse",
    "clinics": "nurses patients vaccine surgeons wards ambulance pharmacy doctors therapy bandages",
}
COMMON = "the of and to that we is in for this a our it have not will are with be on they must"
PROCEDURE = ["I move that we adjourn.", "I second the motion to adjourn.", "I move the motion."]


@pytest.fixture
def planted():
    def make(each=15, remarks=0, seed=0):
        """Texts, and the subject of each."""
        dice = random.Random(seed)
        rows = [
            (" ".join(dice.choices(own.split(), k=8) * 2 + dice.choices(COMMON.split(), k=250)), subject)
            for subject, own in SUBJECTS.items()
            for _ in range(each)
        ]
        rows += [(dice.choice(PROCEDURE), "procedure") for _ in range(remarks)]
        dice.shuffle(rows)
        return [text for text, _ in rows], [subject for _, subject in rows]

    return make


@pytest.fixture
def choose():
    def run(
        spec,
        texts,
        *,
        ids=None,
        debates=None,
        speakers=None,
        dates=None,
        speeches=(),
        language="en",
        titles=(),
    ):
        ids = ids or [f"d{number}" for number in range(len(texts))]
        dates = [day and dt.date.fromisoformat(day) for day in dates or [None] * len(texts)]
        speakers = speakers or ["Ann Example"] * len(ids)
        documents = TopicInput(ids, debates or ids, speakers, dates, speeches, language, dict(titles))
        stemmer = Stemmer.of(language)
        found = choose_topics(str(spec), documents, term_counts(Words.of(texts, stemmer)), stemmer)
        return SimpleNamespace(**vars(found), names=[found.topics[number].name for number in found.winner])

    return run


@pytest.fixture
def saved(tmp_path):
    def save(text):
        path = tmp_path / "topics.csv"
        path.write_text(text, encoding="utf-8")
        return path

    return save
