"""The style that all figures share, and their way to SVG and PNG."""

import io
import textwrap
import threading
import warnings
from collections.abc import Callable
from enum import StrEnum
from typing import TYPE_CHECKING

from mavenrank.render.tables import shown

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
# Matplotlib's settings are global.
_drawing = threading.Lock()


class FigureFormat(StrEnum):
    SVG = "svg"
    PNG = "png"

    @property
    def media_type(self) -> str:
        return "image/svg+xml" if self is FigureFormat.SVG else "image/png"


def render_figure(draw: Callable[["Figure"], None], figure_format: FigureFormat) -> bytes:
    """`draw` fills an empty figure. The same drawing gives the same bytes."""
    from matplotlib import style
    from matplotlib.figure import Figure

    content = io.BytesIO()
    with _drawing, style.context(["default", _STYLE]), warnings.catch_warnings():
        if figure_format is FigureFormat.SVG:
            # The reader's own fonts show its text.
            warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(7, 4), layout="constrained")
        draw(figure)
        figure.savefig(content, format=str(figure_format), metadata={"Date": None})
    return content.getvalue()


def label(text: str, width: int = 30, lines: int = 2) -> str:
    """Users' text, wrapped to fit, without the characters that XML forbids."""
    printable = "".join(sign for sign in shown(text) if sign.isprintable() or sign.isspace())
    return textwrap.fill(printable, width, max_lines=lines, placeholder=" …")
