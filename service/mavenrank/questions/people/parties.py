"""Parties and their colours: the one source for figures and the explorer."""

import datetime as dt
import re
from collections.abc import Collection, Iterable
from itertools import cycle
from typing import NamedTuple

from pydantic import Field

from mavenrank.questions.answers import Page, Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.finding import not_found
from mavenrank.questions.scope import Scope
from mavenrank_loaders.ids import folded
from mavenrank_loaders.records import GOVERNMENT, PartyEntry
from mavenrank_loaders.stored import codec

UNKNOWN = "Unknown"
_NEUTRAL = {GOVERNMENT: "#676d78", UNKNOWN: "#c3c7cd"}

# Near each party's customary hue, and moved apart where two in one parliament share it.
_CUSTOMARY = {
    "nl": {
        "vvd": "#f47920", "pvv": "#1b3a6b", "cda": "#007b5f", "d66": "#5fc53d", "sp": "#ee2e3c",
        "pvda": "#b5121b", "groenlinks gl": "#8fb81e", "groenlinkspvda glpvda": "#b5121b",
        "christenunie cu": "#00a7eb", "sgp": "#b5651d", "pvdd": "#3d5c1e", "fvd": "#6d1a36",
        "denk": "#19c2b4", "volt": "#6a3fa0", "ja21": "#5a78c8", "bbb": "#a9b82e", "nsc": "#f0c400",
        "50plus": "#b0309b",
    },
    "en": {
        "democrat democratic": "#2166c4", "republican": "#d6302f", "independent": "#8c7aa9",
        "conservative con": "#0087dc", "labour lab alp": "#e4003b", "labourcooperative": "#a3134b",
        "liberaldemocrat libdem ld": "#faa61a", "scottishnationalparty snp": "#e6cf2e",
        "green ag": "#4aa63c", "plaidcymru pc": "#005b54", "dup": "#b5651d", "lp": "#1c4f9c",
        "liberal lib": "#d71920", "cpc": "#1a4782", "ndp newdemocraticparty": "#f58220",
        "bq bloc blocquebecois": "#33b2cc", "gp greenparty": "#4aa63c",
    },
    "de": {
        "cdu cducsu": "#151518", "spd": "#e3000f", "fdp": "#f0c400", "grune bundnis90diegrunen": "#409a3c",
        "dielinke pdslinke": "#be3075", "afd": "#009ee0", "bsw": "#7d254f", "fraktionslos ok": "#8c7aa9",
        "ovp": "#63c3d0", "spo": "#ce000c", "fpo": "#0056a2", "neos": "#e84188", "bzo": "#ee7f00",
    },
    "fr": {"lib liberal": "#d71920", "pcc": "#1a4782", "npd": "#f58220", "bq": "#33b2cc", "pv": "#4aa63c"},
}  # fmt: skip
_PALETTE = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#7b52ab", "#8c6d31",
    "#b5bd22", "#a50f4f", "#17becf", "#1b3a6b", "#f4a09a", "#3d5c1e", "#c5b0d5", "#98df8a",
)  # fmt: skip


class Party(Ref):
    colour: str = Field(description="As #rrggbb.")


class Voice(NamedTuple):
    """A speaker at one moment."""

    speaker: str
    party: str | None
    role: str
    day: dt.date | None = None
    """Only in a corpus whose speakers' attributes change over time."""

    @property
    def party_name(self) -> str:
        return self.party or UNKNOWN


def find_group(kind: str, wanted: str, names: Collection[str]) -> str:
    for name in (wanted, *(name for name in names if folded(name) == folded(wanted))):
        if name in names:
            return name
    raise not_found(kind, wanted, names, f"Choose from {', '.join(list(names)[:30])}.")


def palette(names: Iterable[str]) -> dict[str, str]:
    return dict(zip(names, cycle(_PALETTE), strict=False)) | _NEUTRAL


def party_key(name: str) -> str:
    return re.sub(r"\W", "", folded(name))


@remembered(32)
def party_entries(scope: Scope) -> list[PartyEntry]:
    rows = scope.read("read/party_entries")
    return [entry for row in rows for entry in codec.ROSTER.decode(row["records"]).parties]


@remembered(32)
def party_colours(scope: Scope) -> dict[str, str]:
    """Give each party its colour, the largest party first."""
    customary = {
        name: colour for names, colour in _CUSTOMARY.get(scope.language, {}).items() for name in names.split()
    }
    chosen = {party_key(entry.name): entry.colour for entry in party_entries(scope) if entry.colour}
    parties = [row["party"] for row in scope.read("debates/parties")]
    known = {party: (customary | chosen).get(party_key(party)) for party in parties}
    others = palette(party for party in parties if not known[party])
    return {party: known[party] or others[party] for party in parties} | {
        name: chosen.get(party_key(name), colour) for name, colour in _NEUTRAL.items()
    }


def party_list(scope: Scope) -> Page[Party]:
    items = [Party(id=name, name=name, colour=colour) for name, colour in party_colours(scope).items()]
    return Page[Party](items=items, total=len(items))
