"""Who a label means. Only a person's first label in a debate gives their seat or office, and their party."""

import re
from dataclasses import dataclass

from mavenrank_loaders.customs.chairs import Voice, voice_of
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
        for label in sorted(labels, key=lambda label: len(text_of(label))):
            speaker = _speaker(text_of(label), label.get("DbId"), label.get("Type"))
            if speaker.person:
                self._known[speaker.person.id or ""] = speaker
                if speaker.role is not Role.CHAIR:
                    self._known[speaker.person.name] = speaker
        self._known.pop("", None)

    def find(self, label: str, id: str | None = None) -> Speaker:
        printed = _speaker(label, id, None)
        if printed.role is Role.CHAIR:
            known = self._known.get(id or "")
            return Speaker(printed.person or (known.person if known else None), Role.CHAIR)
        return self._known.get(printed.person.name, printed) if printed.person else printed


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
