"""A style, a tour and favourites for Neo4j Browser. The files here are written for the corpus `demo`."""

import io
import re
import zipfile
from importlib.resources import files

from mavenrank_cypher.keys import checked_corpus_name

_DEMO = re.compile(r"(?<![a-z])demo(?![a-z])")


def for_corpus(text: str, corpus: str) -> str:
    return _DEMO.sub(checked_corpus_name(corpus), text)


def style(corpus: str) -> str:
    return for_corpus(files(__name__).joinpath("style.grass").read_text(encoding="utf-8"), corpus)


def favourites(corpus: str) -> bytes:
    """Make the zip file that Browser imports, with a folder for the tour and one for the other queries."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for folder in ("tour", "queries"):
            for file in sorted(files(__name__).joinpath(folder).iterdir(), key=str):
                query = for_corpus(file.read_text(encoding="utf-8"), corpus)
                archive.writestr(f"MavenRank {folder} ({corpus})/{file.name}", query)
    return content.getvalue()
