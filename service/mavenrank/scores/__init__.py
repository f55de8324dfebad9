"""Costly results that `analyze --with NAME` adds to an analysis."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import TYPE_CHECKING

from mavenrank.errors import InvalidRequestError

if TYPE_CHECKING:
    from mavenrank.pipeline.executor import Executor
    from mavenrank.pipeline.findings import Findings
    from mavenrank.pipeline.writer import Writer
    from mavenrank_cypher.graph import Step

Extra = Callable[["Findings", "Executor", "Writer"], Iterable["Step"]]
"""Yields statements that store its results. Each is run as a transaction, with `$corpus` and `$analysis`.

They must be safe to repeat, and write only what goes with the analysis: properties of its nodes and edges,
or edges that `Writer.delete` finds. The name joins `Analysis.extras` after the last. Readers wait for that.
"""

_NAMES = (
    "intervals",
    "beyond-volume",
    "over-time",
    "explanations",
    "recognition",
    "centroid",
    "language-model",
    "thresholds",
    "speaker-intervals",
)
EXTRAS = {name: f"{__name__}.{name.replace('-', '_')}" for name in _NAMES}
"""Each extra's name, and the module whose `steps` computes it."""


def chosen_extras(names: Iterable[str]) -> tuple[str, ...]:
    """The names, once each and in the order in which they are computed. `all` stands for every one."""
    wanted = {names} if isinstance(names, str) else set(names)
    if unknown := sorted(wanted - {*EXTRAS, "all"}):
        raise InvalidRequestError(
            f"There is no extra {unknown[0]!r}.", f"Choose from {', '.join([*EXTRAS, 'all'])}."
        )
    return tuple(name for name in EXTRAS if wanted & {name, "all"})


def extra(name: str) -> Extra:
    steps: Extra = import_module(EXTRAS[name]).steps
    return steps
