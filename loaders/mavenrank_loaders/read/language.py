"""Codes of languages, detecting one, and the search index's analyzer for each."""

import re
from collections.abc import Sequence

from mavenrank_cypher.errors import MavenRankError

# Those of Lucene's analyzers that Neo4j offers, by ISO 639-1 code. Other languages are indexed word for word.
_ANALYZERS = {
    "ar": "arabic", "bg": "bulgarian", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german",
    "el": "greek", "en": "english", "es": "spanish", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "gl": "galician", "hi": "hindi", "hu": "hungarian",
    "hy": "armenian", "id": "indonesian", "it": "italian", "ja": "cjk", "ko": "cjk", "lt": "lithuanian",
    "lv": "latvian", "nb": "norwegian", "nl": "dutch", "no": "norwegian", "pt": "portuguese",
    "ro": "romanian", "ru": "russian", "sv": "swedish", "th": "thai", "tr": "turkish", "zh": "cjk",
}  # fmt: skip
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


def search_analyzer(language: str | None) -> str:
    return _ANALYZERS.get(language or "", "standard-no-stop-words")
