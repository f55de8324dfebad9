"""Refuses the query parameters that a route would otherwise ignore."""

import difflib
from collections.abc import Iterator
from typing import get_args, get_origin

from fastapi import Request
from fastapi.dependencies.models import Dependant

from mavenrank.errors import InvalidRequestError


async def refuse_ignored(request: Request) -> None:
    """Raise for a parameter that the route lacks, and for a second value of one that takes only one."""
    if not (given := request.query_params):
        return
    takes_many = dict(_parameters(request.scope["route"].dependant))
    for name in given:
        if name not in takes_many:
            raise InvalidRequestError(
                f"This route has no parameter {name[:100]!r}.", _hint(name, [*takes_many])
            )
        if not takes_many[name] and len(set(given.getlist(name))) > 1:
            raise InvalidRequestError(f"The parameter {name!r} takes one value.", "Ask once for each.")


def _parameters(dependant: Dependant) -> Iterator[tuple[str, bool]]:
    """Yield the name of each query parameter, and whether it is a list."""
    for inner in dependant.dependencies:
        yield from _parameters(inner)
    for field in dependant.query_params:
        kind = field.field_info.annotation
        yield field.alias, any(get_origin(each) is list for each in (kind, *get_args(kind)))


def _hint(name: str, known: list[str]) -> str:
    if near := difflib.get_close_matches(name[:100].lower(), known):
        return f"Did you mean {' or '.join(map(repr, near))}?"
    return f"It takes {', '.join(known) or 'none'}."
