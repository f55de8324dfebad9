"""The people of one day. A `talker` is complete only at the head of a speech, so they are pooled by id."""

import re
from collections import defaultdict
from dataclasses import replace

from mavenrank_loaders.files.markup import Element, text_of
from mavenrank_loaders.records import Printed

CHAIR = re.compile(
    r"\b(SPEAKER|PRESIDENT|CHAIR(MAN|WOMAN)?)\b|^The (\w+ ){0,2}(Speaker|President|Chair|Clerk)"
)
CHAIR_ID = "10000"
HONORIFIC = r"(?:Mrs|Mr|Ms|Miss|Dr|Senator|Sen|Sir|Dame|Hon)(?![a-z])"

_NOBODY = re.compile(r"0*|10{4,}|UNKNOWN")
_ORNAMENT = re.compile(rf"\(.*|\b(?:{HONORIFIC}|the|MP|AM|AO|AC|OAM|QC|KC|SC)\b\.?|^{HONORIFIC}(?=[A-Z])|:")
_MINISTER = re.compile(
    r"Minister|Treasurer|(Attorney|Postmaster)-General|(Parliamentary|Cabinet)Secretary|ExecutiveCouncil"
)
_OTHER_OFFICE = re.compile(r"Whip|Speaker|President|Chair|Leader")


def id_in(text: str) -> str:
    """One id comes as both "e5d" and "E5D"."""
    return text.strip().upper()


class Talkers:
    def __init__(self, day: Element) -> None:
        talkers = defaultdict(list)
        for talker in day.iter("talker"):
            if not _NOBODY.fullmatch(id := id_in(talker.findtext("name.id", ""))):
                talkers[id].append(talker)
        self._by_id = {id: person for id in talkers if (person := _person(id, talkers[id]))}
        self._ministers = {id for id in talkers if any(map(_is_minister, talkers[id]))}

    def find(self, id: str, label: str) -> Printed | None:
        """By id, else by a label such as "Senator Hart" that fits one of the day's people."""
        if id in self._by_id:
            return self._by_id[id]
        if not re.match(HONORIFIC, label) or CHAIR.search(label) or not (name := _bare(label)):
            return None
        if not _NOBODY.fullmatch(id):
            return replace(_named(name), id=id)
        fitting = [
            person
            for person in self._by_id.values()
            if name.lower() in (person.name.lower(), (person.surname or "").lower())
        ]
        return fitting[0] if len(fitting) == 1 else _named(name)

    def is_minister(self, person: Printed | None) -> bool:
        return person is not None and person.id in self._ministers


def _person(id: str, talkers: list[Element]) -> Printed | None:
    def stated(tag: str) -> str | None:
        return next(filter(None, (text_of(talker.find(tag)) for talker in talkers)), None)

    # "Hart, Ann, MP" says more than "Ms HART,MP", and "SPEAKER, The" says nothing.
    forms = [text_of(name) for talker in talkers for name in talker.iterfind("name")]
    names = [[part for part in map(_bare, form.split(",")) if part] for form in forms if _names_someone(form)]
    name = max(names, key=len, default=[])
    if not name:
        return None
    seat = stated("electorate")
    return replace(_named(*name[:2]), id=id, party=stated("party"), seat=seat and _cased(seat))


def _named(name: str, given: str | None = None) -> Printed:
    if given:
        return Printed(f"{given} {name}", surname=name, given=given)
    return Printed(name, surname=None if " " in name else name)


def _names_someone(form: str) -> bool:
    return not CHAIR.search(form.partition("(")[0]) and "interjecting" not in form


def _is_minister(talker: Element) -> bool:
    spans = talker.iterfind("../../talk.text//span[@class='HPS-MinisterialTitles']")
    first = [span for span in spans if span.xpath("not(ancestor::p[1]/preceding-sibling::p)")]
    # Spans break in the middle of words.
    titles = "".join(map(text_of, [talker.find("role"), *first])).replace(" ", "")
    # Around 1998, a minister's `role` is the bare portfolio.
    portfolio = bool(titles) and talker.findtext("in.gov") == "1" and not _OTHER_OFFICE.search(titles)
    return (portfolio or bool(_MINISTER.search(titles))) and "Shadow" not in titles


def _bare(name: str) -> str:
    return _cased(" ".join(_ORNAMENT.sub("", name).split()))


def _cased(name: str) -> str:
    """Undoes capitals: "McKENNA" and "MCKENNA" become "McKenna"."""
    plain = re.sub(r"[A-Z]{2,}", lambda capitals: capitals[0].capitalize(), name)
    return re.sub(r"\bMc([a-z])", lambda start: f"Mc{start[1].upper()}", plain)
