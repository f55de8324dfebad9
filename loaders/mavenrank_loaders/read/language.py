"""Checks a language's code, and detects the language of texts."""

import re
from collections.abc import Sequence

from mavenrank_cypher.errors import MavenRankError

ENOUGH_TO_DETECT = 200


def checked_language(code: str) -> str:
    found = re.fullmatch(r"([a-z]{2})(?:[-_]\w+)?", code.strip().lower())
    if not found:
        raise MavenRankError(f"{code!r} is not a language code.", "Use two letters, such as en, nl or de.")
    return found[1]


def detect_language(texts: Sequence[str]) -> str | None:
    import py3langid

    sample = " ".join(texts).encode(errors="replace")[:60_000]
    if not sample.strip():
        return None
    # A few words look like any language.
    return str(py3langid.classify(sample)[0]) if len(sample) >= ENOUGH_TO_DETECT else "en"
