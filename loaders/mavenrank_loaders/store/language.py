"""A corpus's language: the user's word, else what it already is, else the format's, else detected."""

import re
from collections import Counter
from collections.abc import Sequence

from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.errors import ConflictError

# Those of Lucene's analyzers that Neo4j offers, by ISO 639-1 code. Other languages are indexed word for word.
_ANALYZERS = {
    "ar": "arabic", "bg": "bulgarian", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german",
    "el": "greek", "en": "english", "es": "spanish", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "gl": "galician", "hi": "hindi", "hu": "hungarian",
    "hy": "armenian", "id": "indonesian", "it": "italian", "ja": "cjk", "ko": "cjk", "lt": "lithuanian",
    "lv": "latvian", "nb": "norwegian", "nl": "dutch", "no": "norwegian", "pt": "portuguese",
    "ro": "romanian", "ru": "russian", "sv": "swedish", "th": "thai", "tr": "turkish", "zh": "cjk",
}  # fmt: skip
_ENOUGH_TO_DETECT = 200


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
    return str(py3langid.classify(sample)[0]) if len(sample) >= _ENOUGH_TO_DETECT else "en"


def corpus_language(
    chosen: str | None, stored: str | None, stated: Counter[str], sample: Sequence[str]
) -> str | None:
    if chosen:
        return chosen
    commonest = max(sorted(stated), key=stated.__getitem__, default=None)
    if stored and commonest and stored not in stated:
        raise ConflictError(
            f"These records are in the language {commonest!r}, and the corpus is in {stored!r}.",
            "Load them as a corpus of their own, or name the language for all of it with `language=`.",
        )
    return stored or commonest or detect_language(sample)


def search_analyzer(language: str | None) -> str:
    return _ANALYZERS.get(language or "", "standard-no-stop-words")
