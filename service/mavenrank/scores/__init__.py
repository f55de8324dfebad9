"""Each module here declares one `EXTRA`: results beyond MavenRank, which an analysis adds on request.

Every command lists them at its start, so a module imports NumPy and `analysis` only inside its functions.
"""

from collections.abc import Iterable
from importlib import import_module
from pkgutil import iter_modules

from mavenrank.errors import InvalidRequestError
from mavenrank.scores.support.extra import Extra

_FOUND: list[Extra] = [
    import_module(f"{__name__}.{module.name}").EXTRA for module in iter_modules(__path__) if not module.ispkg
]
EXTRAS = {extra.name: extra for extra in sorted(_FOUND, key=lambda extra: extra.order)}
DEFAULT_EXTRAS = tuple(name for name, extra in EXTRAS.items() if extra.by_default)


def chosen_extras(names: Iterable[str]) -> tuple[str, ...]:
    """The names, once each and in the order in which they are computed. `all` stands for every one."""
    wanted = {names} if isinstance(names, str) else set(names)
    if unknown := sorted(wanted - {*EXTRAS, "all"}):
        raise InvalidRequestError(
            f"There is no extra {unknown[0]!r}.", f"Choose from {', '.join([*EXTRAS, 'all'])}."
        )
    return tuple(name for name in EXTRAS if wanted & {name, "all"})
