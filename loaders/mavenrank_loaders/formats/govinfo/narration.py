"""The reporters' own sentences. They are set like speech, so only their wording gives them away.

The list of formulas is model-labelled.
"""

import re

from mavenrank_loaders.formats.govinfo.labels import ADDRESS, HONORIFIC, NAME

FIRST_PERSON = re.compile(r"(?<![Tt]itle )\bI [a-z]|\b(?:[Ww]e|[Mm]y|our)\b")

_MEASURE = (
    r"(?:[\w-]+ ){0,4}?(?:amendments?|bills?|resolutions?|motions?|nominations?|preambles?|reports?"
    r"|question|titles?|treaty|appeal|objection|ruling|decision|Journal|modification|substitute)"
    r"(?: \([^()]*\))?(?:,? (?:as|en bloc|in the nature|to|of|on|offered|by|with|for|considered)\b"
    r"(?:[^.;]|\.(?<=\b[A-Z]\.)|(?<=No|Mr|Ms)\.|(?<=Mrs|Res|Con|Nos)\.){0,160}?)?,?"
)
_DONE = (
    r"(?:not )?(?:agreed to|rejected|passed|confirmed|withdrawn|laid on the table|ordered|refused|read"
    r"|concurred in|considered|sustained|taken|approved|engrossed)"
)
# A member may say "The bill was passed in 1996", so a formula must also go on as one.
_AND_THEN = (
    r"(?:\.$|,? (?:as follows|en bloc|(?:the|a) (?:first|second|third) (?:time|and)|and (?:a motion|agreed))"
    r"|; (?:and|accordingly)| to (?:be engrossed|be read|be printed|a third reading))"
)
_OFFICER = (
    r"(?:[\w-]+ ){0,3}(?:[Cc]lerk|Chaplain|editor of the Daily Digest|[Pp]arliamentarian"
    r"|Sergeant at Arms|Doorkeeper)(?:,[^;]{1,120}?,| \([^()]*\))?"
)
# A member's own sentence may open with a name in capitals too, but then tells of no such act.
_ACTS = (
    r"\b(?:asked|addressed|changed?|submitted|introduced|moves|moved|proposes|proposed|reported|assumed|rose"
    r"|offered|voted|voting|resumed|presented|demanded|objected|requested|appeared|announced|withdrew|filed"
    r"|(?:made|took|led) the|came forward|called up|answered|(?:was|were) (?:given|granted|added|recognized)"
    r"|for (?:himself|herself)|from the Committee|by unanimous consent|follows|Messrs|Mses)"
    rf"|(?:and|,) {HONORIFIC}{NAME}"
)
_FORMULAS = [
    rf"(?!(?i:{ADDRESS}))(?:{HONORIFIC}|Messrs\. |Mses\. |Mmes\. ){NAME}\b(?!\.)(?=.*(?:{_ACTS})\b)",
    r"The (?:Acting |ACTING |VICE )?(?:SPEAKER|PRESIDENT|PRESIDING OFFICER|CHAIR)",
    r".{0,80} addressed the Chair\.$",
    rf"The {_OFFICER} (?:read|called|proceeded|continued|resumed|(?:re)?designated|announced|offered)\b",
    r"There (?:was|being) no objection(?:\.$|, the )",
    r"(?:Thereupon|Whereupon|Accordingly),? "
    r"(?:\(?at \d|the (?:Senate|House|Committee)(?:,| \(| [a-z]+ed\b| rose))",
    r"The (?:Senate|House|Committee) (?:proceeded to|resumed|continued with|reassembled|informally rose)",
    r"The (?:results?(?: of the vote)?|yeas and nays) (?:was|were) (?:not )?(?:announced|ordered|refused)",
    r"The yeas and nays resulted|The (?:vote|call) was taken by|A recorded vote was (?:ordered|refused)",
    r"(?:Pending|Stated for|Stated against):$",
    r"The (?:material|text|information|statement|letter)s? (?:previously )?referred to\b",
    rf"The (?:(?:full )?text of .{{1,160}}|{_MEASURE}) (?:is|are|reads?) as follows:$",
    r"The text of the .{0,160} is (?:printed|located) in |Amendment (?:No\. \d+|offered by).{0,120}:$",
    rf"(?:So the|The|A) {_MEASURE} (?:was|were) {_DONE}{_AND_THEN}",
    r"So \([^()]*\),? the ",
    r"At \d+ o'clock and \d+ minutes|The .{0,160} entered the Hall of the House",
]
_NARRATION = re.compile("|".join(_FORMULAS))
_ASIDE = re.compile(
    rf"\((?:{HONORIFIC}|At the request|The |See |Purpose).*"
    r"|\([A-Z](?:[^()]|\([^()]*\))*\)\.?$|\[[^\[\]]*\]\.?$"
)
_NOISE = re.compile(r" ?[(\[](?:Applause|Laughter|Disturbance)\b[^()\[\]]*[)\]]")


def is_narration(paragraph: str) -> bool:
    """Whether a paragraph is an account of what the chamber did, which ends the speech before it."""
    formula = _NARRATION.match(paragraph)
    return formula is not None and not FIRST_PERSON.search(formula[0])


def without_asides(paragraph: str) -> str:
    """Drop the notes in brackets, such as a change in the chair, after which a speech goes on."""
    return "" if _ASIDE.match(paragraph) else _NOISE.sub("", paragraph).strip()
