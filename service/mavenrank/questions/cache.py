"""Costly reads, kept for as long as the corpus and its analysis stay the same."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import RLock
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from mavenrank.questions.scope import Scope

Read = TypeVar("Read", bound=Callable[..., Any])


def remembered(last: int) -> Callable[[Read], Read]:
    """Cache a function of a scope and positional arguments. Callers must not change what it returns."""

    def decorate(read: Read) -> Read:
        under_way: WeakValueDictionary[Hashable, RLock] = WeakValueDictionary()

        @lru_cache(last)
        def recall(scope: Scope, *arguments: Hashable) -> Any:
            found = read(scope, *arguments)
            # What was read from another state must not be filed under this one, which a backup can restore.
            scope.confirm()
            return found

        @wraps(read)
        def ask(scope: Scope, *arguments: Hashable) -> Any:
            # Those who ask the same at the same time wait for one answer.
            with under_way.setdefault((scope, *arguments), RLock()):
                # The stamp stands still during a load.
                return (read if scope.corpus.get("loading") else recall)(scope, *arguments)

        return cast(Read, ask)

    return decorate
