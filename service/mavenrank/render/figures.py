"""The style that all figures share, and their way to SVG and PNG."""

import io
import re
import textwrap
import threading
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import AnswerT
from mavenrank.render.tables import shown
from mavenrank_cypher.wording import for_readers

if TYPE_CHECKING:
    from matplotlib.figure import Figure

COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#555555", "#f0e442")
"""Okabe and Ito's, which people with colour blindness can tell apart, with grey for black."""

_STYLE = {
    # A name may hold a dollar sign.
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
    "savefig.dpi": 200,
    "svg.fonttype": "none",
    "svg.hashsalt": "mavenrank",
}
_MISSING_GLYPH = re.compile(r"Glyph (\d+) .* missing")
# Matplotlib's settings are global.
_drawing = threading.Lock()


class FigureFormat(StrEnum):
    SVG = "svg"
    PNG = "png"

    @property
    def media_type(self) -> str:
        return "image/svg+xml" if self is FigureFormat.SVG else "image/png"


def drawing(draw: Callable[[AnswerT, "Figure"], None]) -> Callable[[AnswerT, FigureFormat], bytes]:
    """Make a function that draws an answer return its file instead, always with the same bytes."""

    def render(answer: AnswerT, figure_format: FigureFormat) -> bytes:
        missing: set[int] = set()
        content = _rendered(partial(draw, answer), figure_format, [], missing)
        # The text of an SVG is shown in the reader's own fonts.
        if missing and figure_format is FigureFormat.PNG:
            content = _rendered(partial(draw, answer), figure_format, _fonts_with(missing), set())
        return content

    return render


def _rendered(
    draw: Callable[["Figure"], None], figure_format: FigureFormat, fonts: list[str], missing: set[int]
) -> bytes:
    """Draw and save a figure, and add the characters that the fonts lack to `missing`."""
    from matplotlib import style
    from matplotlib.figure import Figure

    content = io.BytesIO()
    rules = _STYLE | {"font.family": ["sans-serif", *fonts]}
    with _drawing, style.context(["default", rules]), warnings.catch_warnings(record=True) as raised:
        warnings.filterwarnings("always", _MISSING_GLYPH.pattern)
        figure = Figure(figsize=(7, 4), layout="constrained")
        draw(figure)
        figure.savefig(content, format=str(figure_format), metadata={"Date": None})
    for warning in raised:
        if found := _MISSING_GLYPH.match(str(warning.message)):
            missing.add(int(found[1]))
        else:
            warnings.warn(warning.message, stacklevel=1)
    return content.getvalue()


def _fonts_with(characters: set[int]) -> list[str]:
    """Name installed fonts that together have these characters."""
    from matplotlib import font_manager

    fonts, lacking = [], set(characters)
    for font in sorted(font_manager.fontManager.ttflist, key=lambda font: (font.name, font.fname)):
        # Matplotlib's font of last resort has a box for every character.
        if lacking and not font.name.startswith("Last Resort"):
            with suppress(OSError, RuntimeError):
                if found := lacking & font_manager.get_font(font.fname).get_charmap().keys():
                    fonts.append(font.name)
                    lacking -= found
    if lacking:
        raise InvalidRequestError(
            f"No font on this computer can draw {''.join(map(chr, sorted(lacking)[:10]))!r} in a PNG.",
            "Ask for SVG, which is shown in the reader's own fonts.",
        )
    return fonts


def label(text: str, width: int = 30, lines: int = 2) -> str:
    """Wrap users' text to fit, without the characters that XML forbids."""
    printable = "".join(sign for sign in shown(text) if sign.isprintable() or sign.isspace())
    return textwrap.fill(printable, width, max_lines=lines, placeholder=" …")


def caveats(notes: Iterable[str], width: int) -> str:
    """Set an answer's notes, each on up to three lines."""
    return "\n".join(label(for_readers(note), width, 3) for note in notes)
