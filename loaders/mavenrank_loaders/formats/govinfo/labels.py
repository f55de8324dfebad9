"""The label that opens a speech: "Mr. KING of New York.", "The PRESIDING OFFICER (Mr. Coburn).".

A speaker's name is in capitals, whereas a name inside a speech is not.
"""

import re
from dataclasses import dataclass

from mavenrank_loaders.customs.us_congress import STATE_CODES
from mavenrank_loaders.records import Printed, Role

HONORIFIC = r"(?i:Mr|Mrs|Ms|Miss|Dr)\b[.,]? ?"
ADDRESS = r"(?:Mr\.|Madam) (?:President|Speaker|Chair(?:man|woman)?|Chief Justice)\b"
"""How a member addresses the chair."""

_UPPER = "A-ZÀ-Þ"
CAPITALS = rf"(?:[{_UPPER}]?[a-z]{{1,3}}-?)?[{_UPPER}]['’]?[{_UPPER}][\w'’-]*"
"""A word of a name in capitals: KING, McCAIN, O'ROURKE, MILLENDER-McDONALD."""
_PARTICLE = r"(?i:de|del|la|van|von|st\.?|mc)"
NAME = rf"(?:(?:{CAPITALS}|[A-Z]\.|{_PARTICLE}) ){{0,4}}{CAPITALS}"
_STATE = r"(?:,? (?i:of) (?:the )?(?P<state>[A-Z][A-Za-z]+(?: (?:of )?[A-Z][A-Za-z]+){0,2}))?"
_ASIDES = r"(?: ?(?:\([^()]{1,80}\)|\[[^\[\]]{1,80}\])){0,2}"
# A misprinted full stop is forgiven where the next words address the chair.
_END = rf"(?: ?\.(?: |$|(?=[A-Z]))|[,:;]? (?={ADDRESS}))"

_PRESIDING = (
    r"(?:ACTING |VICE |DEPUTY )*"
    r"(?:PRESIDING OFFICER|PRESIDENT|SPEAKER|CHAIR(?:MAN|WOMAN|PERSON)?|CHIEF JUSTICE)(?: pro[ -]tem\w*)?"
)
_OFFICIAL = r"(?:\w+ ){0,2}(?:CLERK|CHAPLAIN|SERGEANT AT ARMS|DOORKEEPER|SECRETARY|PARLIAMENTARIAN)"
_GUEST = (
    r"(?:(?:Vice )?President(?:-elect)?|Prime Minister|Chancellor|Taoiseach|Secretary(?:[ -]General)?|General"
    r"|King|Queen|Pope|Chaplain|Reverend|Senator|Speaker|Judge|Justice|Ambassador"
    r"|Governor|Mayor|Admiral|Rabbi|Imam|Father|Bishop|(?:His|Her) (?:Excellency|Majesty))"
)
_ADDRESSED = r"President|Speaker|Chair(?:man|woman)?|Secretary|Leader|Manager|Counsel|Ambassador"

_CHAIR = re.compile(rf"(?P<who>(?i:The (?P<office>{_PRESIDING}))|Mr\. SPEAKER){_ASIDES}{_END}")
_CLERK = re.compile(rf"(?P<who>T(?i:he) {_OFFICIAL}){_ASIDES}{_END}")
_CROWD = re.compile(rf"(?P<who>(?i:Several (?:Senators|Members))|A (?:SENATOR|MEMBER)){_END}")
# The Record has misprinted PRESIDING OFFICER in many ways.
_MISPRINTED_CHAIR = re.compile(
    rf"(?P<who>(?i:The )?(?:PRES[A-Z]+ OF[A-Z]+|(?:ACTING )?SPEAKER pro \w+)){_ASIDES}{_END}"
)
_VISITOR = re.compile(
    rf"(?P<who>(?:{HONORIFIC}(?P<part>(?i:Manager|Counsel))|(?P<title>{_GUEST})) (?P<name>{NAME}){_STATE})"
    rf"{_ASIDES}{_END}"
)
_MEMBER = re.compile(
    rf"(?P<who>{HONORIFIC}(?!(?:{_ADDRESSED.upper()})\b)(?P<name>{NAME}){_STATE}){_ASIDES}{_END}"
)
# A name that is not in capitals, or that lacks its "Mr.".
_MISPRINTED_MEMBER = re.compile(
    rf"(?P<who>(?:{HONORIFIC}(?!(?i:{_ADDRESSED})\b)|(?={CAPITALS}\. {ADDRESS}))"
    rf"(?P<name>[A-Z][\w'-]{{2,}}){_STATE})\. (?=[A-Z])"
)

RUN_IN = re.compile(
    rf"(?<=[.?!]) (?=(?:Mr|Mrs|Ms)\. {NAME}(?: of [A-Za-z ]{{4,24}})?\. {ADDRESS}"
    r"|The (?:PRESIDING OFFICER|SPEAKER pro tempore)\. )"
)
"""The space before a label that was printed without its line break."""


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    """As printed, with its asides."""
    who: str
    """Without them: what GovInfo's index lists."""
    role: Role
    speaker: Printed | None = None
    doubtful: bool = False
    """The name is not in capitals, and the words after it do not address the chair."""


def split_label(paragraph: str) -> tuple[Label | None, str]:
    """The label that a paragraph opens with, if any, and the words after it."""
    for pattern in (_CHAIR, _MISPRINTED_CHAIR, _CLERK, _CROWD, _VISITOR, _MEMBER, _MISPRINTED_MEMBER):
        if (match := pattern.match(paragraph)) and not _is_prose(match):
            text = match[0].rstrip(" .,:;")
            words = paragraph[match.end() :]
            doubtful = pattern is _MISPRINTED_MEMBER and not re.match(ADDRESS, words)
            return Label(text, match["who"], *_speaker(match), doubtful), words
    return None, paragraph


def _is_prose(match: re.Match[str]) -> bool:
    """Whether a seeming label is a member's own "The President." or "The Speaker."."""
    return match.re is _CHAIR and match["office"] in ("President", "Vice President", "Speaker", "chairman")


def _speaker(match: re.Match[str]) -> tuple[Role, Printed | None]:
    if match.re in (_CHAIR, _MISPRINTED_CHAIR, _CLERK):
        # The bare title is the President of the United States, addressing Congress.
        return (Role.GUEST if match["who"].lower() == "the president" else Role.CHAIR), None
    if match.re is _CROWD:
        return Role.MEMBER, None
    words = [_in_lower_case(word) for word in match["name"].split()]
    name = " ".join(words)
    if match.re is _VISITOR:
        # With the title in the surname, a House manager is not taken for a senator of that name.
        name = f"{(match['part'] or match['title']).title()} {name}"
        return Role.GUEST, Printed(name, surname=name)
    seat = STATE_CODES.get((match["state"] or "").lower())
    # Only an initial shows where the surname starts: compare RODNEY DAVIS and BONO MACK.
    initials = [index for index, word in enumerate(words) if re.fullmatch(r"\w\.", word)]
    first = initials[-1] + 1 if initials else 0
    surname, given = " ".join(words[first:]), " ".join(words[:first])
    honorific = re.match(HONORIFIC, match["who"])
    title = f"{honorific[0].strip('., ').title()}." if honorific else None
    return Role.MEMBER, Printed(name, surname=surname, given=given or None, seat=seat, title=title)


def _in_lower_case(word: str) -> str:
    return re.sub(rf"[{_UPPER}]{{2,}}", lambda capitals: capitals[0].capitalize(), word)
