"""Who presided at Westminster. ParlaMint-GB marks nobody in release 2, and misses deputies in later ones."""

import datetime as dt
import re

from mavenrank_loaders.customs.westminster import in_office, is_chairing
from mavenrank_loaders.formats.parlamint.values import Span

_LORD_SPEAKERS = {
    "FrancesDSouza": Span(dt.date(2011, 9, 1), dt.date(2016, 8, 31)),
    "PeterFowler": Span(dt.date(2016, 9, 1), dt.date(2021, 4, 30)),
    "JohnMcFall": Span(dt.date(2021, 5, 1), None),
}


def presides(id: str, day: dt.date | None, text: str) -> bool:
    if id in _LORD_SPEAKERS:
        return _LORD_SPEAKERS[id].holds(day)
    name = " ".join(re.findall(r"[A-Z][a-z]+", id.replace("Rosalie", "Rosie")))
    return is_chairing(text) or (day is not None and in_office(name, day))
