"""Where what is derived from a corpus's words is kept. Dropping the corpus removes the folder."""

from pathlib import Path

from mavenrank_cypher.keys import checked_corpus_name

# Raise it whenever the definition of a word changes.
WORD_VERSION = 1


def cache_folder(home: Path, corpus: str) -> Path:
    return home / "word-counts" / checked_corpus_name(corpus)


def make_private(home: Path, folder: Path) -> None:
    """The words of a private corpus are as private as its database."""
    for each in reversed([folder, *folder.parents]):
        if each.is_relative_to(home):
            each.mkdir(mode=0o700, parents=True, exist_ok=True)
