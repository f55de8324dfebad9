import io
import subprocess
import sys

import pandas as pd
import pytest

import mavenrank
from mavenrank.questions.answers import Page, Ref
from mavenrank.questions.people.committees import Member

QUESTIONS = {
    "top": lambda corpus, who: corpus.top("ferries"),
    "topics": lambda corpus, who: corpus.topics(),
    "evaluate": lambda corpus, who: corpus.evaluate(),
    "explain": lambda corpus, who: corpus.explain("ferries", who),
    "timeline": lambda corpus, who: corpus.timeline("ferries"),
    "profile": lambda corpus, who: corpus.profile(who),
    "search": lambda corpus, who: corpus.search("minister"),
    "cloud": lambda corpus, who: corpus.cloud(speaker=who),
    "interruptions": lambda corpus, who: corpus.interruptions(),
    "exchanges": lambda corpus, who: corpus.exchanges(),
    "summary": lambda corpus, who: corpus.summary(),
}


@pytest.fixture(scope="module")
def sample(demo, settings):
    with mavenrank.connect(demo, settings) as corpus:
        yield corpus


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", QUESTIONS)
def test_an_answer_is_a_flat_frame_and_shows_itself(sample, name):
    answer = QUESTIONS[name](sample, sample.top("ferries").items[0].speaker.id)
    frame = answer.to_frame()
    assert len(frame)
    assert not any(isinstance(cell, list | dict) or hasattr(cell, "model_dump") for cell in frame.values.flat)
    assert ("<img" if name in ("timeline", "interruptions") else "<table") in answer._repr_html_()


def test_users_text_stays_text():
    page = Page[Ref](items=[Ref(id="1", name="<b>x</b>")], total=1, notes=["<i>Mind"])
    assert "&lt;b&gt;x" in page._repr_html_()
    assert "&lt;i&gt;Mind" in page._repr_html_()


def test_an_empty_answer_keeps_its_columns():
    assert {"speaker_id", "speaker", "role"} <= set(Page[Member](items=[], total=0).to_frame().columns)


def test_showing_answers_needs_nothing_heavy_at_the_start():
    code = "import sys; sys.modules.update(pandas=None, matplotlib=None); import mavenrank.render"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_ranking_has_the_same_columns_in_a_frame_a_file_and_the_export(sample, client, demo):
    served = pd.read_csv(io.BytesIO(client.get(f"corpora/{demo}/topics/ferries/mavens/table").content))
    frame, exported = sample.top("ferries").to_frame(), sample.ranking("ferries")
    assert [*frame.columns, "notes"] == list(served.columns)
    assert list(frame.columns[:12]) == list(exported.columns[:12])
    assert dict(zip(served.speaker_id, served["rank"], strict=True)) == dict(
        zip(exported.speaker_id, exported["rank"], strict=True)
    )
