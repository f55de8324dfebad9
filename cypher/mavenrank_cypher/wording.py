"""How a message names an option or an action, and how each interface spells it.

A message writes either one in backticks, as Python would, so Python callers get it unchanged. The command
line and REST pass what they show through `for_command_line` and `for_rest`:

>>> message = "Say which with `date_order='dmy'` or `language=`. Run `connect('uk').analyze(extras='x')`."
>>> for_command_line(message)
'Say which with --date-order dmy or --language. Run `mavenrank analyze --corpus uk --with x`.'
>>> for_rest("Set `top_edges=5`. `connect('uk').topics()` lists them.")
'Set `top_edges=5`. `GET /api/v1/corpora/uk/topics` lists them.'

Only what has no counterpart in Python, such as `mavenrank db stop`, is written as a command.
"""

import ast
import re
import shlex
from collections.abc import Callable

_OPTION = re.compile(r"`([a-z_]+)=([^`]*)`")
_ACTION = re.compile(r"`(?:connect\('([^'`]*)'\)\.)?([a-z_]+)(\([^`]*\))`")
_FLAGS = {"extras": "with", "columns": "column", "unspoken": "include-unspoken"}
_COMMANDS = {"table": "export"}
_LISTINGS = ("topics", "speakers", "debates", "committees")


def action(corpus: str, name: str, /, *arguments: object, **options: object) -> str:
    """A call of a method of `Corpus`, in backticks."""
    given = [*map(repr, arguments), *(f"{option}={value!r}" for option, value in options.items())]
    return f"`connect({corpus!r}).{name}({', '.join(given)})`"


def command(corpus: str | None, name: str, /, *arguments: object, **options: object) -> str:
    """The same call as a line for a shell."""
    words = ["mavenrank", _COMMANDS.get(name, name.replace("_", "-")), *map(str, arguments)]
    words += ["--corpus", corpus] if corpus else []
    return shlex.join([*words, *(word for option in options.items() for word in _flags(*option))])


def for_command_line(message: str) -> str:
    return _respelled(_OPTION, _option, _respelled(_ACTION, _command, message))


def for_rest(message: str) -> str:
    """REST only reads, so anything but a listing is a command for whoever runs the service."""

    def route(corpus: str | None, name: str, call: str) -> str:
        listing = corpus and name in _LISTINGS
        return f"`GET /api/v1/corpora/{corpus}/{name}`" if listing else _command(corpus, name, call)

    return _respelled(_ACTION, route, message)


def _respelled(pattern: re.Pattern[str], spell: Callable[..., str], message: str) -> str:
    def replace(found: re.Match[str]) -> str:
        try:
            return spell(*found.groups())
        except (SyntaxError, ValueError, TypeError, AttributeError):
            # Quoted text that only looks like ours.
            return found[0]

    return pattern.sub(replace, message)


def _option(name: str, value: str) -> str:
    return shlex.join(_flags(name, ast.literal_eval(value or "True")))


def _command(corpus: str | None, name: str, call: str) -> str:
    parsed = ast.parse(name + call, mode="eval").body
    if not isinstance(parsed, ast.Call):
        raise ValueError(call)
    options = {str(each.arg): ast.literal_eval(each.value) for each in parsed.keywords}
    return f"`{command(corpus, name, *map(ast.literal_eval, parsed.args), **options)}`"


def _flags(name: str, value: object) -> list[str]:
    flag = "--" + _FLAGS.get(name, name.replace("_", "-"))
    if value is False:
        return [f"--no-{flag[2:]}"]
    if isinstance(value, dict):
        value = [f"{key}={each}" for key, each in value.items()]
    values = value if isinstance(value, list) else [value]
    return [flag] if value is True else [word for each in values for word in (flag, str(each))]
