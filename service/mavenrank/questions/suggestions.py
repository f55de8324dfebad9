"""Did you mean ...?"""

import difflib
from collections.abc import Iterable

from mavenrank.errors import NotFoundError
from mavenrank_loaders.ids import folded


def not_found(kind: str, wanted: str, known: Iterable[str], otherwise: str) -> NotFoundError:
    names = {folded(name): name for name in known}
    text = folded(wanted)
    near = [name for name in names if text and text in name] + difflib.get_close_matches(text, names)
    suggestions = " or ".join(repr(names[name]) for name in list(dict.fromkeys(near))[:4])
    remedy = f"Did you mean {suggestions}?" if suggestions else otherwise
    return NotFoundError(f"There is no {kind} {wanted[:100]!r}.", remedy)
