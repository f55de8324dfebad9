"""The official Dutch proceedings (Handelingen): one file per agenda item, dated by its sitting's first."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from mavenrank_loaders.accounting import DOCUMENTS, HEADINGS, LABELS, NOTES
from mavenrank_loaders.citing import cited
from mavenrank_loaders.customs.names import SALUTATIONS, printed_surname
from mavenrank_loaders.customs.question_time import DUTCH_QUESTION, in_hour
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.bodies import XmlBody
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.ids import digest, slug
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Printed, Record, Role, Skipped, Speech
from mavenrank_loaders.tables.dates import date_of

_ITEM_ID = re.compile(r"(?P<sitting>h-(?P<house>tk|ek|vv)-(?P<years>\d{8})-(?P<day>\d+))-(?P<number>\d+)")
_CHAMBERS = {"tk": "Tweede Kamer", "ek": "Eerste Kamer", "vv": "Verenigde Vergadering"}
_SERIES = {"tk": "II", "ek": "I", "vv": "Verenigde Vergadering"}
_OPENING_BYTES = 2_000
_BODY = XmlBody(
    {
        HEADINGS: ["item-titel", "kop", "vergadering"],
        LABELS: ["spreker"],
        NOTES: ["agendapunt/tekst", "onderwerp", "opening/tekst", "noot"],
        DOCUMENTS: ["motie", "handeling_bijlage"],
    },
    paragraphs=("al",),
    metadata=("nr", "li.nr"),
)


@dataclass(frozen=True)
class RollCall:
    date: dt.date | None = None
    members: frozenset[str] = frozenset()
    """The names on the roll of those present."""


def recognises(source: Source) -> bool:
    root = markup.root_element(source)
    return root is not None and root.tag == "officiele-publicatie" and root.find("handelingen") is not None


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = markup.parse(source)
    if root.find("handelingen") is None:
        raise InputError(source.name, "it holds no proceedings (handelingen)", "Give an item's own XML.")
    options.ledger.expect(source.name, _BODY.passages(root.iterfind("handelingen")))
    items = [item for item in root.iterfind("handelingen/*") if item.find(".//spreekbeurt") is not None]
    if not items:
        yield Skipped("Handelingen items in which nobody speaks")
        return
    addresses = " ".join(meta.get("content", "") for meta in root.iterfind("metadata/meta"))
    named = _ITEM_ID.search(f"{addresses} {source.path.name}")
    sitting_id = named["sitting"] if named else f"h-{digest(markup.text_of(root), 12)}"
    sitting = _sitting(source, root) or _neighbours_sitting(source, sitting_id, options)
    if sitting.date is None:
        yield Skipped("dates of Handelingen items: put the sitting's item 1 beside them")
    for place, item in enumerate(items):
        title = markup.text_of(item.find("item-titel")) or markup.local_name(item).capitalize()
        number = named["number"] if named else markup.text_of(item.find("nr"))
        # A resumed debate is a new item with the same title, but each question hour item stands alone.
        alone = title.startswith("Vragen") or not slug(title)
        debate = Debate(
            key=f"{sitting_id}-{number}" if alone else f"{sitting_id}-{slug(title)[:40]}-{digest(title, 6)}",
            title=title,
            speeches=cited(_speeches(item, sitting), *_place(named)),
            date=sitting.date,
            chamber=_CHAMBERS[named["house"]] if named else None,
            language="nl",
            part=f"{sitting_id}-{number:0>3}-{place}",
            version="dated" if sitting.date else "",
        )
        yield in_hour(debate, f"{sitting_id}-questions") if DUTCH_QUESTION.match(title) else debate
    if motions := len(root.findall(".//motie")):
        yield Skipped("motions, which are not speech", motions)


def _place(named: re.Match[str] | None) -> tuple[str | None, str | None]:
    """Gives the citation and the address of the item with this id."""
    if not named:
        return None, None
    year = f"{named['years'][:4]}/{named['years'][6:]}"
    citation = f"Handelingen {_SERIES[named['house']]} {year}, nr. {named['day']}, item {named['number']}"
    return citation, f"https://zoek.officielebekendmakingen.nl/{named[0]}.html"


def _speeches(item: Element, sitting: RollCall) -> tuple[Speech, ...]:
    turns = list(item.iter("spreekbeurt"))
    with_party = item.iterfind(".//spreker[politiek]/naam/achternaam")
    members = sitting.members | {markup.text_of(name) for name in with_party}
    speeches = [_speech(turn, members) for turn in turns]
    if all(turn.get("nieuw") is None for turn in turns):
        return tuple(replace(speech, floor=Floor.UNMARKED) for speech in speeches)
    # Nobody's floor carries over from an earlier item of the debate.
    return (replace(speeches[0], floor=Floor.TAKES), *speeches[1:])


def _speech(turn: Element, members: frozenset[str]) -> Speech:
    prefix, name, party = (
        markup.text_of(turn.find(f"spreker/{path}"))
        for path in ("voorvoegsels", "naam/achternaam", "politiek")
    )
    speaker: Printed | None = None
    if name.lower() in ("voorzitter", "de voorzitter"):
        role = Role.CHAIR
    elif prefix.lower().startswith(("minister", "staatssecretaris")):
        role = Role.MINISTER
        # With a member of the same surname in the room, only the title keeps the two apart.
        speaker = Printed(f"{name} ({prefix.lower()})") if name in members else printed_surname(name)
    else:
        role = Role.MEMBER if party or name in members else Role.GUEST
        attributes = (("salutation", prefix),) if prefix in SALUTATIONS else ()
        speaker = replace(printed_surname(name), party=party or None, attributes=attributes)
    spoken = (
        each for each in turn.iterfind("tekst//al") if next(each.iterancestors("motie", "noot"), None) is None
    )
    return Speech(
        speaker=speaker if name else None,
        text="\n".join(filter(None, (markup.text_without(each, ["noot"]) for each in spoken))),
        role=role,
        floor=Floor.TAKES if turn.get("nieuw") == "ja" else Floor.WITHIN,
        label=f"{prefix} {name}".strip() or None,
        office=prefix if role is Role.MINISTER else None,
    )


def _sitting(source: Source, root: Element) -> RollCall | None:
    printed = markup.text_of(root.find("handelingen/vergadering/vergaderdatum"))
    if not printed:
        return None
    try:
        date = date_of(printed, "dmy")
    except (ValueError, OverflowError):
        raise InputError(source.name, f"{printed[:60]!r} is not a date", "Download the item again.") from None
    roll = re.search(r"leden[^:\n]*te weten:\n(.*)", markup.paragraphs(root.iter("al")))
    return RollCall(date, frozenset(re.split(", | en ", roll[1].rstrip(",.")) if roll else ()))


def _neighbours_sitting(source: Source, sitting_id: str, options: ReadOptions) -> RollCall:
    # A file that was named alone may lie in a home folder, which is not ours to search.
    folder, pattern = (source.root, "*" if source.path.parent == source.root else "**/*")
    key = ("handelingen", folder, pattern)
    if key not in options.memo:
        options.memo[key] = dict(_openings(sorted(folder.glob(f"{pattern}.[xX][mM][lL]"))))
    found: RollCall = options.memo[key].get(sitting_id, RollCall())
    return found


def _openings(paths: list[Path]) -> Iterator[tuple[str, RollCall]]:
    for path in paths:
        if path.is_symlink() or not path.is_file():
            continue
        opening = Source.of(path)
        try:
            start = opening.head[:_OPENING_BYTES].decode("latin-1")
            named = _ITEM_ID.search(f"{start} {path.name}") if "<vergaderdatum" in start else None
            if named and (sitting := _sitting(opening, markup.parse(opening))):
                yield named["sitting"], sitting
        except (InputError, OSError):
            continue  # That file's own turn reports it.


FORMAT = Format("handelingen", "Official Dutch proceedings (Handelingen XML)", recognises, read)
