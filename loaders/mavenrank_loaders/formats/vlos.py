"""The Tweede Kamer's open data: one VLOS report per meeting, plenary or in committee."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from mavenrank_loaders.accounting import DOCUMENTS, HEADINGS, LABELS, NOTES, Ledger
from mavenrank_loaders.citing import cited
from mavenrank_loaders.customs.question_time import DUTCH_QUESTION, in_hour
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.bodies import XmlBody
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Committee, Debate, Floor, Printed, Record, Role, Skipped, Speech

_REMEDY = "Download the report again."
_CORRECTED = {"Gecorrigeerd", "Gerectificeerd"}
_PARTS = ("activiteit", "activiteithoofd", "activiteitdeel", "activiteititem", "draadboekfragment")
_FIELDS = """spreker zaak stemming commissie activiteitenindex parlisid besluitvorm uitslag aanvangstijd
    eindtijd markeertijdbegin markeertijdeind voortzetting isdraad isvoorzitter zaal vergaderjaar
    vergaderingnummer datum sluiting"""
_TITLED = re.compile(r"(?:De voorzitter|(?:De heer|Mevrouw|Minister|Staatssecretaris) [^:,]{2,80}):")
_BODY = XmlBody(
    {
        NOTES: [f"{part}/tekst" for part in _PARTS],
        DOCUMENTS: ["draadboekfragment[@soort='Motie indiening']/tekst"],
        HEADINGS: ["titel", "onderwerp"],
    },
    paragraphs=("alineaitem",),
    metadata=_FIELDS.split(),
)


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = markup.parse(source)
    meeting = root.find("{*}vergadering")
    if meeting is None or not meeting.get("objectid"):
        raise InputError(source.name, "it names no meeting (vergadering with an objectid)", _REMEDY)
    options.ledger.expect(source.name, _BODY.passages([meeting]))
    debates = _activities_by_debate(meeting)
    if not debates:
        yield Skipped("VLOS reports that are still an empty frame")
        return
    date = _time(source, "datum", _field(meeting, "datum")[:10]).date()
    published = _time(source, "Timestamp", root.get("Timestamp", ""))
    corrected = root.get("status") in _CORRECTED
    caveats = {"uncorrected": not corrected, "unfinished": _field(meeting, "sluiting").startswith("0001")}
    for key, activities in debates.items():
        turns = (turn for activity in activities for turn in _turns(activity))
        speeches = (speech for turn in turns for speech in _speeches(turn, options.ledger))
        debate = Debate(
            key=key,
            title=_field(activities[0], "titel") or _field(meeting, "titel") or key,
            speeches=cited(speeches, *_place(meeting, date)),
            date=date,
            chamber=meeting.get("kamer"),
            committee=_committee(meeting),
            language="nl",
            status=", ".join(name for name, holds in caveats.items() if holds) or None,
            part=meeting.get("objectid", ""),
            version=f"{published:%Y-%m-%dT%H:%M:%S.%f}Z{' corrected' if corrected else ''}",
        )
        is_question = DUTCH_QUESTION.match(debate.title) or DUTCH_QUESTION.match(
            activities[0].get("soort", "")
        )
        yield in_hour(debate, f"{debate.part}-questions") if is_question else debate
    if motions := sum(part.get("soort") == "Motie indiening" for part in root.iter("{*}draadboekfragment")):
        yield Skipped("motions, which are not speech", motions)


def _place(meeting: Element, date: dt.date) -> tuple[str, str | None]:
    """Gives a meeting's citation and, for a plenary one, its address."""
    chamber, day = meeting.get("kamer") or "Tweede Kamer", f"{date:%d-%m-%Y}"
    year, number = _field(meeting, "vergaderjaar"), _field(meeting, "vergaderingnummer")
    if meeting.get("soort") != "Plenair" or not re.fullmatch(r"\d{4}-\d{4}/[1-9]\d*", f"{year}/{number}"):
        committee = _committee(meeting)
        return f"{chamber}, verslag{f' {committee.name}' if committee else ''}, {day}", None
    url = f"https://www.tweedekamer.nl/kamerstukken/plenaire_verslagen/detail/{year}/{number}"
    return (
        f"{chamber}, plenair verslag {year}, nr. {number}, {day}",
        url if chamber == "Tweede Kamer" else None,
    )


def _activities_by_debate(meeting: Element) -> dict[str, list[Element]]:
    """The activities of each debate. One that is resumed is a new activity with the same parlisid."""
    debates = defaultdict(list)
    for number, activity in enumerate(meeting.iterfind("{*}activiteit")):
        if _turns(activity):
            own_id = activity.get("objectid") or f"{meeting.get('objectid')}-{number}"
            debates[_field(activity, "parlisid") or own_id].append(activity)
    return debates


def _turns(activity: Element) -> list[Element]:
    return list(activity.iter("{*}woordvoerder", "{*}interrumpant"))


def _speeches(turn: Element, ledger: Ledger) -> Iterator[Speech]:
    """Yield a turn's speeches. A further label in its text starts one whose speaker the markup omits."""
    runs: list[list[Element]] = [[]]
    # Motions and stage directions stand beside `tekst`, in a draadboekfragment.
    for item in filter(markup.text_of, turn.iterfind("{*}tekst//{*}alineaitem")):
        if runs[-1] and _is_label(item) and _TITLED.fullmatch(markup.text_of(item)):
            runs.append([])
        runs[-1].append(item)
    yield (own := _speech(turn, runs[0], ledger))
    for number, (first, *items) in enumerate(runs[1:], 2):
        ledger.set_aside(LABELS, printed := markup.text_of(first))
        label, text, id = printed.rstrip(": "), markup.paragraphs(items), own.id and f"{own.id}-{number}"
        if label == own.label:
            yield replace(own, text=text, floor=Floor.WITHIN, id=id)
        else:
            role = Role.CHAIR if label == "De voorzitter" else Role.MEMBER
            yield Speech(None, text, role, Floor.WITHIN, id, label=label)


def _speech(turn: Element, items: list[Element], ledger: Ledger) -> Speech:
    label = markup.text_of(items.pop(0)).rstrip(": ") if items and _is_label(items[0]) else None
    ledger.set_aside(LABELS, f"{label}:" if label else "")
    person = turn.find("{*}spreker")
    chair = _field(turn, "isvoorzitter") == "true" or label == "De voorzitter"
    role = Role.CHAIR if chair else _role(person)
    has_office = person is not None and role in (Role.MINISTER, Role.GUEST)
    return Speech(
        speaker=None if person is None else _printed(person),
        text=markup.paragraphs(items),
        role=role,
        floor=Floor.TAKES if markup.local_name(turn) == "woordvoerder" else Floor.WITHIN,
        id=turn.get("objectid"),
        label=label,
        office=markup.text_of(turn.find("{*}spreker/{*}functie")) or None if has_office else None,
    )


def _is_label(item: Element) -> bool:
    """Whether a paragraph is a label, such as "De heer **Jansen** (PvdA):"."""
    return markup.text_of(item).endswith(":") and item.find("{*}nadruk[@type='Vet']") is not None


def _role(person: Element | None) -> Role:
    kind = "" if person is None else person.get("soort", "").lower()
    if kind.startswith(("minister", "staatssecretaris")):
        return Role.MINISTER
    return Role.MEMBER if not kind or "kamerlid" in kind else Role.GUEST


def _printed(person: Element) -> Printed | None:
    given, surname, salutation = _field(person, "voornaam"), _surname(person), _field(person, "aanhef")
    if not surname:
        return None
    return Printed(
        name=f"{given} {surname}" if given else _field(person, "verslagnaam") or surname,
        id=person.get("objectid", "").lower() or None,
        surname=surname,
        given=given or None,
        party=_field(person, "fractie") or None,
        attributes=(("salutation", salutation),) if salutation else (),
        sole_id=False,  # A member who becomes a minister, or speaks as a guest, gets another.
    )


def _surname(person: Element) -> str:
    """The words of achternaam ("Berg van den") in the order of verslagnaam ("Anna van den Berg")."""
    sorting, spoken = _field(person, "achternaam"), _field(person, "verslagnaam")
    spelling = {word.lower(): word for word in sorting.split()}
    words = [spelling[word] for word in spoken.lower().split() if word in spelling]
    return " ".join(words) if spelling and len(words) >= len(spelling) else spoken or sorting


def _committee(meeting: Element) -> Committee | None:
    """The meeting's leading committee, with its abbreviation as the id because its objectid changes."""
    committees = meeting.findall("{*}commissies/{*}commissie")
    for committee in sorted(committees, key=lambda each: each.get("type") != "Voortouwcommissie"):
        if name := _field(committee, "verslagnaam"):
            return Committee(_field(committee, "afkorting") or name, name)
    return None


def _time(source: Source, name: str, value: str) -> dt.datetime:
    try:
        time = dt.datetime.fromisoformat(value)
        return time.astimezone(dt.UTC) if time.tzinfo else time
    except (ValueError, OverflowError):
        raise InputError(source.name, f"its {name}, {value[:40]!r}, is not a date", _REMEDY) from None


def _field(element: Element, name: str) -> str:
    return markup.text_of(element.find(f"{{*}}{name}"))


FORMAT = Format(
    "vlos",
    "Tweede Kamer reports (VLOS XML)",
    lambda source: markup.root_name(source) == "vlosCoreDocument",
    read,
    self_contained=True,
)
