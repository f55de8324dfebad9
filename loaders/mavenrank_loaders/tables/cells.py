"""A cell's value, whichever program wrote it."""

import json
import math
import re
import unicodedata
from functools import lru_cache

from mavenrank_loaders.spacing import single_spaced

MISSING = frozenset(
    {"NA", "N/A", "n/a", "NaN", "nan", "<NA>", "NaT", "NULL", "null", "None", "\\N"}
    | {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"}
)
"""How R, pandas, databases and spreadsheets write an empty cell."""

_TRUE = re.compile("true|t|yes|y|x|1|ja|j|oui|s[ií]|waar|wahr|vrai|verdadero|vero")
_FALSE = re.compile("false|f|no|n|-|0|nee|nein|non|onwaar|falsch|faux|falso")
_WHOLE = re.compile(r"(-?\d+)[.,]0{1,2}")
_EXPONENT = re.compile(r"-?\d(\.\d+)?[eE]\+\d\d")
_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*")


def text_of(cell: object) -> str:
    if isinstance(cell, str):
        return unicodedata.normalize("NFC", (cell.replace("\0", "") if "\0" in cell else cell).strip())
    if cell is None:
        return ""
    if isinstance(cell, float):
        return "" if math.isnan(cell) else str(int(cell) if cell.is_integer() else cell)
    if isinstance(cell, bytes):
        return text_of(cell.decode(errors="replace"))
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str) if cell else ""
    return str(cell)


def prose_of(cell: object) -> str:
    """A cell's text, with a list of texts joined as paragraphs."""
    if isinstance(cell, list) and all(isinstance(each, str | None) for each in cell):
        return "\n".join(filter(None, map(text_of, cell)))
    return text_of(cell)


def label_of(cell: object) -> str | None:
    """A cell as a short value on one line, with an id that passed through a float made whole again."""
    text = text_of(cell)
    # Names and dates recur, but a long text would only fill the cache.
    return _label(text) if len(text) < 200 else _label.__wrapped__(text)


@lru_cache(maxsize=20_000)
def _label(text: str) -> str | None:
    text = single_spaced(text)
    if not text or text in MISSING:
        return None
    if text[-1].isdigit():
        if whole := _WHOLE.fullmatch(text):
            return whole[1]
        if _EXPONENT.fullmatch(text):
            return text_of(float(text))
    return text


def number_of(label: str) -> float:
    number = float(label.replace(",", "."))
    if not math.isfinite(number):
        raise ValueError(label)
    return number


def integer_of(label: str) -> int:
    number = number_of(re.sub(r"\D", "", label) if _GROUPED.fullmatch(label) else label)
    if not number.is_integer() or abs(number) > 2**53:
        raise ValueError(label)
    return int(number)


def flag_of(label: str) -> bool:
    word = key_of(label) or label
    if not (_TRUE.fullmatch(word) or _FALSE.fullmatch(word)):
        raise ValueError(label)
    return _TRUE.fullmatch(word) is not None


def key_of(name: str) -> str:
    """A name without its case, spaces and punctuation: "Speaker ID" and "speaker_id" are one."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def spelling_of(label: str) -> str:
    """What "Budget", "BUDGET" and "Budget." have in common."""
    return unicodedata.normalize("NFKC", label).casefold().rstrip(".")
