"""Who a label means. Only a person's first label in a debate gives their seat or office, and their party."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace

from mavenrank_loaders.customs.chairs import Voice, plain_words, voice_of
from mavenrank_loaders.customs.offices import is_ministerial
from mavenrank_loaders.files.markup import Element, text_of
from mavenrank_loaders.records import Printed, Role

HONORIFIC = re.compile(
    r"(?:(?:The |Le |La )?(?:Right |Rt\. |[Tt]rès )?(?:L['’])?[Hh]on(?:\.|ou?rable)|Mrs?\.?|Ms\.?|Miss"
    r"|M\.|Mme|Mlle|Dre?\.?) "
)
_PARTY = re.compile(r"(.*), ([A-Z]{2,4}|[A-Z][a-z]{1,4}\.|Ind\. Cons\.|Canadian Alliance|FD)")
_IN_ENGLISH = {"PCC": "CPC", "NPD": "NDP", "PV": "GP"}
_OTHER_OFFICE = re.compile(r"\b(?:leader|whip|chef|cheffe)\b", re.IGNORECASE)
_NO_MEMBER = ("26", "27", "28")
"""The `Type` of a committee's analysts, its clerk and its witnesses."""


@dataclass(frozen=True, slots=True)
class Speaker:
    person: Printed | None
    role: Role = Role.MEMBER
    office: str | None = None


class Speakers:
    def __init__(self, sitting: Element) -> None:
        labels = [
            label
            for holder in sitting.iter("PersonSpeaking", "Questioner", "Responder")
            for label in holder.iterfind("Affiliation")
        ]
        self._known: dict[str, Speaker] = {}
        # The fullest label of each id and each name comes last.
        labels.sort(key=lambda label: len(text_of(label)))
        speakers = [_speaker(text_of(label), label.get("DbId"), label.get("Type")) for label in labels]
        self._shared_names = _shared_names(each.person for each in speakers if each.person)
        for speaker in map(self._kept_apart, speakers):
            if speaker.person:
                self._known[speaker.person.id or ""] = speaker
                if speaker.role is not Role.CHAIR:
                    self._known[speaker.person.name] = speaker
        self._known.pop("", None)

    def find(self, label: str, id: str | None = None) -> Speaker:
        printed = self._kept_apart(_speaker(label, id, None))
        known = self._known.get(id or "")
        if printed.role is Role.CHAIR:
            return Speaker(printed.person or (known.person if known else None), Role.CHAIR)
        if printed.person and printed.person.name in self._shared_names:
            is_same = known and known.person and known.person.name == printed.person.name
            return known if known and is_same and known.role is not Role.CHAIR else printed
        return self._known.get(printed.person.name, printed) if printed.person else printed

    def _kept_apart(self, speaker: Speaker) -> Speaker:
        """Mark a namesake as known by their id alone."""
        if speaker.person and speaker.person.name in self._shared_names:
            return replace(speaker, person=replace(speaker.person, sole_id=True))
        return speaker


def _shared_names(people: Iterable[Printed]) -> set[str]:
    """The names that stand for several people: those with two seats or parties under different ids."""
    stated: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for person in people:
        for kind, value in (("seat", person.seat), ("party", person.party)):
            if value:
                stated[person.name, kind][person.id or value] = plain_words(value)
    return {name for (name, _), values in stated.items() if len(set(values.values())) > 1}


def _speaker(label: str, id: str | None, kind: str | None) -> Speaker:
    title, detail = label.partition("(")[0].strip(": "), label.partition("(")[2].rpartition(")")[0]
    voice = None if HONORIFIC.match(title) and " " in _name(title) else voice_of(title)
    if voice is Voice.CHAIR:
        return Speaker(_speaker(detail, id, kind).person if detail else None, Role.CHAIR)
    if voice is Voice.CROWD or not title:
        return Speaker(None)
    member = None if kind in _NO_MEMBER else _PARTY.fullmatch(detail)
    detail, party = (member[1], _IN_ENGLISH.get(member[2], member[2])) if member else (detail, None)
    # A deputy minister who gives evidence is a civil servant.
    governs = is_ministerial(detail) and (member is not None or "hon" in title.lower().partition(". ")[0])
    is_seat = member is not None and not governs and not _OTHER_OFFICE.search(detail)
    # The id is that of a seat or an office, so that a person has several.
    person = Printed(_name(title), id or None, party=party, seat=detail if is_seat else None, sole_id=False)
    role = Role.MINISTER if governs else Role.GUEST if kind in _NO_MEMBER else Role.MEMBER
    return Speaker(person, role, None if is_seat else detail or None)


def _name(title: str) -> str:
    honorific = HONORIFIC.match(title)
    return title[honorific.end() :] if honorific else title
