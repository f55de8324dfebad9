"""Costly reads, kept for as long as the corpus and its analysis stay the same."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

from mavenrank.questions.scope import Scope

Read = TypeVar("Read", bound=Callable[..., Any])


@dataclass(frozen=True)
class _State:
    corpus: str
    stamp: str
    scope: Scope = field(compare=False)


def remembered(last: int) -> Callable[[Read], Read]:
    """For a function of a scope and positional arguments. Callers must not change what it returns."""

    def decorate(read: Read) -> Read:
        @lru_cache(last)
        def recall(state: _State, *arguments: Hashable) -> Any:
            return read(state.scope, *arguments)

        @wraps(read)
        def ask(scope: Scope, *arguments: Hashable) -> Any:
            # The stamp stands still during a load.
            if scope.corpus.get("loading"):
                return read(scope, *arguments)
            return recall(_State(scope.name, scope.stamp, scope), *arguments)

        return cast(Read, ask)

    return decorate
