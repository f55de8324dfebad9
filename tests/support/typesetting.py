"""Compiles LaTeX with the machine's own TeX, and reads the pages back."""

import os
import re
import shutil
import subprocess

import pytest


def typeset(source):
    """The text of the pages, and the height in points of their smallest word. Nothing may overflow."""
    if not (shutil.which("pdflatex") and shutil.which("pdftotext")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pdflatex and pdftotext are not installed")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-no-shell-escape", source.name]
    done = subprocess.run(command, cwd=source.parent, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert re.findall(r"Overfull.*|Float too large.*", done.stdout) == []
    boxes = subprocess.check_output(["pdftotext", "-bbox", source.with_suffix(".pdf"), "-"], text=True)
    words = re.findall(r'yMin="([\d.]+)" xMax="[\d.]+" yMax="([\d.]+)">([^<]*)', boxes)
    heights = [float(bottom) - float(top) for top, bottom, word in words if len(word) > 2]
    return " ".join(word for *_, word in words), min(heights)
