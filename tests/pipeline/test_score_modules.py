import subprocess
import sys

from mavenrank.questions.rankings.scores import Score
from mavenrank.scores import DEFAULT_EXTRAS

NEW_SCORE = """
from mavenrank.scores.support.extra import Extra, ScoreKind

def compute(job):
    for part, _ in job.graphs:
        yield from part.store_scores(mean_length=part.words / part.documents)

EXTRA = Extra("length", compute, (ScoreKind("mean-length", "Mean length", "Words per document."),))
"""


def python(code):
    return subprocess.run(
        [sys.executable, "-c", code], check=True, capture_output=True, text=True
    ).stdout.split()


def test_listing_the_scores_imports_nothing_heavy():
    assert python("import sys, mavenrank.scores; print(*{'numpy', 'scipy'} & set(sys.modules))") == []


def test_a_new_module_is_a_new_score(tmp_path):
    (tmp_path / "length.py").write_text(NEW_SCORE)
    found = python(
        f"import mavenrank.scores as scores\n"
        f"scores.__path__.append({str(tmp_path)!r})\n"
        f"exec(open(scores.__file__).read(), vars(scores))\n"
        f"from mavenrank.questions.rankings.scores import Score\n"
        f"print(*Score, scores.chosen_extras('all')[-1])"
    )
    assert found == [*Score, "mean-length", "length"]


def test_run_computes_the_cheap_extras():
    assert set(DEFAULT_EXTRAS) == {
        "intervals",
        "beyond-volume",
        "over-time",
        "explanations",
        "recognition",
        "centroid",
        "phrases",
    }
