"""Statements by name: `load/speeches` is the file `statements/load/speeches.cypher`."""

from functools import cache
from importlib.resources import files

from mavenrank_cypher.keys import speech_label

# An index definition cannot take its label as a parameter. This is the only text ever put into a statement.
_SPEECH_LABEL = "{{speech_label}}"


@cache
def statement(name: str) -> str:
    if name == "load/create_debates":
        # CREATE is much quicker, where the nodes are known to be new.
        return statement("load/update_debates").replace("MERGE", "CREATE")
    return files("mavenrank_cypher").joinpath(f"statements/{name}.cypher").read_text(encoding="utf-8")


def statement_for(name: str, corpus: str) -> str:
    return statement(name).replace(_SPEECH_LABEL, speech_label(corpus))
