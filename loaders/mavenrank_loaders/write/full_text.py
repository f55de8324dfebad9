"""Builds Neo4j's full-text index of a corpus's speeches, which only users' own Cypher reads."""

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import search_index
from mavenrank_loaders.progress import Progress

# Those of Lucene's analyzers that Neo4j offers, by ISO 639-1 code.
ANALYZERS = {
    "ar": "arabic", "bg": "bulgarian", "ca": "catalan", "cs": "czech", "da": "danish", "de": "german",
    "el": "greek", "en": "english", "es": "spanish", "eu": "basque", "fa": "persian",
    "fi": "finnish", "fr": "french", "ga": "irish", "gl": "galician", "hi": "hindi", "hu": "hungarian",
    "hy": "armenian", "id": "indonesian", "it": "italian", "ja": "cjk", "ko": "cjk", "lt": "lithuanian",
    "lv": "latvian", "nb": "norwegian", "nl": "dutch", "no": "norwegian", "pt": "portuguese",
    "ro": "romanian", "ru": "russian", "sv": "swedish", "th": "thai", "tr": "turkish", "zh": "cjk",
}  # fmt: skip
WORD_FOR_WORD = "standard-no-stop-words"


def update_full_text(
    graph: Graph, corpus: str, language: str | None, progress: Progress, *, create: bool
) -> None:
    """Gives the index the language's analyzer, and waits until it is built. Only `create` makes a new one."""
    index, analyzer = search_index(corpus), ANALYZERS.get(language or "", WORD_FOR_WORD)
    stored = [row["analyzer"] for row in graph.read("load/search_index", index=index)]
    if create or stored:
        progress("Building the full-text index", 0, None)
        if stored != [analyzer]:
            graph.write("load/drop_search_index", index=index)
            graph.define("load/create_search_index", corpus, index=index, analyzer=analyzer)
        graph.read("load/await_index", index=index)
