"""PoliticalMashup's XML, the second paper's own: topic > scene > speech."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mavenrank_loaders.accounting import NOTES, Ledger
from mavenrank_loaders.citing import cited
from mavenrank_loaders.cleaning.notes import heckles_in
from mavenrank_loaders.customs import westminster
from mavenrank_loaders.customs.names import printed_surname
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.bodies import XmlBody
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Printed, Record, Role, Skipped, Speech
from mavenrank_loaders.tables.dates import iso_date

_PM = "{http://www.politicalmashup.nl}"
_LANGUAGES = {"dut": "nl", "nld": "nl", "eng": "en", "dan": "da", "nor": "no", "swe": "sv"}
_DUTCH_CHAMBERS = {"commons": "Tweede Kamer", "senate": "Eerste Kamer"}
_BODY = XmlBody({NOTES: ["stage-direction"]})
_ROLES = {"": Role.MEMBER, "mp": Role.MEMBER, "government": Role.MINISTER, "chair": Role.CHAIR}


def recognises(source: Source) -> bool:
    root = markup.root_element(source)
    if root is None or markup.local_name(root) not in ("root", "proceedings"):
        return False
    return any(_PM[1:-1] in each.nsmap.values() for each in root.iter("{*}*"))


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = markup.parse(source)
    proceedings = next(root.iter("{*}proceedings"), None)
    if proceedings is None:
        yield Skipped("PoliticalMashup files that hold no proceedings")
        return
    options.ledger.expect(source.name, _BODY.passages([proceedings]))
    record = _get(proceedings, "id") or markup.text_of(root.find("{*}meta/{*}identifier"))
    record = record or digest(markup.text_of(root))
    code = root.find(f".//{_PM}language")
    language = None if code is None else _LANGUAGES.get(code.get("{http://purl.org/dc/terms/}ISO639-2", ""))
    house = root.find(f".//{_PM}house")
    chamber = "" if house is None else _get(house, "house")
    chamber = _DUTCH_CHAMBERS.get(chamber, "") if record.startswith("nl.") else chamber.capitalize()
    date = iso_date(source.name, markup.text_of(root.find("{*}meta/{*}date")))
    links = root.iterfind(f"{{*}}meta//{_PM}link[@{_PM}linktype='html']")
    url = next(filter(None, (_get(link, "source") for link in links)), None)
    for number, (item, turns) in enumerate(_turns_by_item(proceedings).items()):
        titles = [_get(each, "title") for each in (*item.iterancestors("{*}topic"), item)]
        speeches = _speeches(turns, options.ledger, british=record.startswith("uk."))
        yield Debate(
            key=_get(item, "id") or f"{record}-{number}",
            title=": ".join(dict.fromkeys(filter(None, titles))) or record,
            speeches=cited(speeches, None, url),
            date=date,
            chamber=chamber or None,
            language=language,
        )


def _turns_by_item(proceedings: Element) -> dict[Element, list[Element]]:
    """The turns of each debate, which is a topic or a scene that has a subject of its own."""
    items: dict[Element, list[Element]] = {}
    for turn in proceedings.iter("{*}speech"):
        around = turn.iterancestors("{*}scene", "{*}topic")
        subjects = (each for each in around if "topic" in (markup.local_name(each), _get(each, "type")))
        items.setdefault(next(subjects, proceedings), []).append(turn)
    return items


def _speeches(turns: list[Element], ledger: Ledger, british: bool) -> Iterator[Speech]:
    scenes = [next(turn.iterancestors("{*}scene"), None) for turn in turns]
    held = [scene if scene is not None and _get(scene, "type") == "speaker" else None for scene in scenes]
    marked = any(scene is not None for scene in held)
    taken = None
    for turn, scene in zip(turns, held, strict=True):
        speech = _speech(turn, ledger, british)
        if not marked:
            yield speech
        elif scene is None or _role(scene) is Role.CHAIR:
            yield replace(speech, floor=Floor.TAKES if speech.role is Role.CHAIR else Floor.ASIDE)
        elif _is_same(scene, turn) and speech.role is not Role.CHAIR:
            taken = scene
            yield replace(speech, floor=Floor.TAKES)
        elif scene is taken:
            yield replace(speech, floor=Floor.WITHIN)
        else:
            # The scene's owner has not spoken yet, so the last floor holder is not the one interrupted.
            yield replace(speech, floor=Floor.ASIDE, interrupts=_printed(scene, british))


def _speech(turn: Element, ledger: Ledger, british: bool) -> Speech:
    paragraphs = [markup.text_without(each, ["stage-direction"]) for each in turn.iterfind("{*}p")]
    text, role = "\n".join(filter(None, paragraphs)), _role(turn)
    # Cries from the benches have a label, such as "Hon. Members", but no person.
    is_cry = _get(turn, "type") == "interruption" and not _get(turn, "member-ref")
    return Speech(
        speaker=None if is_cry else _printed(turn, british),
        text=ledger.trimmed(NOTES, text, westminster.spoken(paragraphs)) if british else text,
        role=role,
        heckles=heckles_in(text) if british else (),
        id=_get(turn, "id") or None,
        label=_get(turn, "speaker") if is_cry else _get(turn, "function") or None,
        office=_get(turn, "function").rstrip(".") or None if role is Role.MINISTER else None,
    )


def _printed(element: Element, british: bool) -> Printed | None:
    name, member = _get(element, "speaker"), _member(element)
    if not name and not member:
        return None
    printed = Printed(name or member) if british or not name else printed_surname(name)
    # British members have the numbers of the members table.
    member = re.sub(r"^uk\.m\.(?=\d+$)", "uk.org.publicwhip/person/", member)
    party = _get(element, "party") or re.sub(r"^\w+\.p\.(unknown$)?", "", _get(element, "party-ref"))
    return replace(printed, id=member or None, party=party or None)


def _role(element: Element) -> Role:
    # The British files give the Deputy Speakers the role "government".
    if westminster.is_title(_get(element, "function")):
        return Role.CHAIR
    return _ROLES.get(_get(element, "role").replace("unknown", ""), Role.GUEST)


def _is_same(scene: Element, turn: Element) -> bool:
    if _member(scene) and _member(turn):
        return _member(scene) == _member(turn)
    return _get(scene, "speaker") == _get(turn, "speaker")


def _member(element: Element) -> str:
    """A member's id, or nothing for a placeholder that many people would share."""
    reference = _get(element, "member-ref")
    return reference if re.search("[1-9]", reference) else ""


def _get(element: Element, name: str) -> str:
    return (element.get(_PM + name) or element.get(name, "")).strip()


FORMAT = Format("politicalmashup", "PoliticalMashup proceedings (XML)", recognises, read, self_contained=True)
