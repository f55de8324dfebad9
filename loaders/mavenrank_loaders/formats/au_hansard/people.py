"""The people of one day. A `talker` is complete only at the head of a speech, so they are pooled by id."""

import re
from collections import defaultdict
from dataclasses import replace

from mavenrank_loaders.files.markup import Element, text_of
from mavenrank_loaders.records import Printed, Role, Speech

CHAIR = re.compile(
    r"\b(ACTING|DEPUTY)?(SPEAKER|PRESIDENT|CHAIR(MAN|WOMAN)?)\b"
    r"|^The (\w+ ){0,2}(Speaker|President|Chair|Clerk)"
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
    """An id in capitals, because the same one comes as both "e5d" and "E5D"."""
    return text.strip().upper()


class Talkers:
    def __init__(self, day: Element) -> None:
        talkers = defaultdict(list)
        for talker in day.iter("talker"):
            if not _NOBODY.fullmatch(id := id_in(talker.findtext("name.id", ""))):
                talkers[id].append(talker)
        self._by_id = {id: person for id in talkers if (person := _person(id, talkers[id]))}
        self._labelled: dict[str, Printed] = {}
        self.offices = {
            person: max(offices, key=len)
            for id, person in self._by_id.items()
            if (offices := [office for talker in talkers[id] if (office := _ministerial_office(talker))])
        }
        """The ministers' offices. Labels in the text may add to them."""

    def find(self, id: str, label: str) -> Printed | None:
        """The person with this id, or else the one whom a label such as "Senator Hart" fits."""
        if id in self._by_id:
            return self._by_id[id]
        if not re.match(HONORIFIC, label) or CHAIR.search(label) or not (name := _bare(label)):
            return None
        if not _NOBODY.fullmatch(id):
            return replace(_named(name), id=id)
        # Scanning lost spaces: "Mr CharlesJones" is "Mr CHARLES JONES".
        letters = _letters(name)
        fitting = [
            person
            for person in self._by_id.values()
            if letters in (_letters(person.name), _letters(person.surname or ""))
        ]
        return fitting[0] if len(fitting) == 1 else self._labelled.setdefault(letters, _named(name))

    def with_office(self, speech: Speech) -> Speech:
        if speech.role is Role.CHAIR or speech.speaker not in self.offices:
            return speech
        return replace(speech, role=Role.MINISTER, office=self.offices[speech.speaker])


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


def _ministerial_office(talker: Element) -> str | None:
    spans = talker.iterfind("../../talk.text//span[@class='HPS-MinisterialTitles']")
    first = [span for span in spans if span.xpath("not(ancestor::p[1]/preceding-sibling::p)")]
    # Spans break in the middle of words.
    printed = " ".join("".join(span.text or "" for span in first).split())
    office = printed or text_of(talker.find("role"))
    titles = (text_of(talker.find("role")) + printed).replace(" ", "")
    # Around 1998, a minister's `role` is the bare portfolio.
    portfolio = bool(titles) and talker.findtext("in.gov") == "1" and not _OTHER_OFFICE.search(titles)
    return office if (portfolio or _MINISTER.search(titles)) and "Shadow" not in titles else None


def _letters(name: str) -> str:
    return name.lower().replace(" ", "")


def _bare(name: str) -> str:
    return _cased(" ".join(_ORNAMENT.sub("", name).split()))


def _cased(name: str) -> str:
    """Undoes capitals: "McKENNA" and "MCKENNA" become "McKenna"."""
    plain = re.sub(r"[A-Z]{2,}", lambda capitals: capitals[0].capitalize(), name)
    return re.sub(r"\bMc([a-z])", lambda start: f"Mc{start[1].upper()}", plain)
