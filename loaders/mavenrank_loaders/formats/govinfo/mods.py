"""GovInfo's index to a day, which says what member each label means."""

import datetime as dt
from collections import defaultdict
from contextlib import suppress

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import markup
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Printed

_PARTIES = {"D": "Democrat", "R": "Republican", "I": "Independent", "L": "Libertarian"}

Index = dict[tuple[str, str, str], set[Printed]]
"""The members behind a date, a chamber's initial and a label."""


def is_index(source: Source) -> bool:
    return markup.root_name(source) == "mods" and b"CREC" in source.head


def indexes_near(page: Source, options: ReadOptions) -> list[Index]:
    """The indexes beside a page and beside its folder."""
    found = []
    for folder in page.path.resolve().parents[:2]:
        path = (folder / "mods.xml").resolve()
        if page.may_read(path):
            if (__name__, path) not in options.memo:
                options.memo[__name__, path] = {}
                # A damaged index is reported in its own turn, and the speeches do not depend on it.
                with suppress(InputError):
                    options.memo[__name__, path] = _parse(Source.of(path))
            found.append(options.memo[__name__, path])
    return found


def member(indexes: list[Index], date: dt.date, chamber: str, label: str) -> Printed | None:
    """The member whom the indexes give for a label, or None if they give nobody or several."""
    key = (date.isoformat(), chamber[0], _letters(label))
    members = {printed.id: printed for index in indexes for printed in sorted(index.get(key, ()), key=repr)}
    return members.popitem()[1] if len(members) == 1 else None


def _parse(source: Source) -> Index:
    index: Index = defaultdict(set)
    for extension in markup.parse(source).iter("{*}extension"):
        # Not granuleDate, which for an Extension of Remarks may be the day of the debate that it adds to.
        date = markup.text_of(extension.find("{*}accessId")).removeprefix("CREC-")[: len("2005-07-20")]
        for entry in extension.iterfind("{*}congMember[@role='SPEAKING'][@bioGuideId]"):
            names = {name.get("type"): markup.text_of(name) for name in entry}
            surname, _, given = names.get("authority-lnf", "").partition(", ")
            if names.get("parsed") and names.get("authority-fnf"):
                printed = Printed(
                    names["authority-fnf"],
                    id=entry.get("bioGuideId") or None,
                    surname=surname or None,
                    given=given.partition(",")[0] or None,
                    party=_PARTIES.get(entry.get("party", ""), entry.get("party")),
                    seat=entry.get("state"),
                )
                index[date, entry.get("chamber", ""), _letters(names["parsed"])].add(printed)
    return index


def _letters(label: str) -> str:
    return "".join(filter(str.isalpha, label.lower()))
