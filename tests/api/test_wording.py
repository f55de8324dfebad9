import ast
import re
from pathlib import Path

import mavenrank
import mavenrank_cypher
import mavenrank_loaders
from mavenrank_cypher.wording import action, for_command_line

# The interfaces themselves, and our own Neo4j, which only commands manage.
INTERFACES = {"cli", "api", "corpus", "managed", "wording.py"}
COMMAND_LINE = re.compile(r"(?<![\w:|-])--[a-z]{2}|\bmavenrank (?!db |demo)[a-z]")


def test_no_message_below_the_command_line_assumes_it():
    found = []
    for package in (mavenrank, mavenrank_loaders, mavenrank_cypher):
        root = Path(package.__file__).parent
        for path in root.rglob("*.py"):
            if path.relative_to(root).parts[0] in INTERFACES:
                continue
            nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            texts = [
                node.value for node in nodes if isinstance(node, ast.Constant) and node not in docstrings
            ]
            found += [(path.name, text) for text in texts if COMMAND_LINE.search(str(text))]
    assert found == []


def test_a_command_quotes_its_values_and_other_text_is_left_alone():
    assert for_command_line(action("uk", "analyze", topics="a b")) == (
        "`mavenrank analyze --corpus uk --topics 'a b'`"
    )
    assert for_command_line("The title `x=y` or `f(x)`.") == "The title `x=y` or `f(x)`."
