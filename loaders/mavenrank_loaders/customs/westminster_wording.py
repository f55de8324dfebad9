"""What a member said, without what the editors print among it. The phrases are model-labelled."""

import re
from collections.abc import Iterable
from itertools import takewhile

# From here on, the rest of a speech is the record of what the House then did.
_PROCEEDINGS = re.compile(
    r"(?:Main |Original )?Question (?:put|agreed to|accordingly|negatived|proposed,|again proposed)"
    r"|Motion (?:made|lapsed|agreed)|(?:Ordered|Resolved),(?:$| That)|Amendments? (?:proposed|made):"
    r"|(?:Lords amendment|Amendment|Motion|Clause)s?[\w ]{0,20}"
    r"(?:, by leave, withdrawn| (?:dis)?agreed to| withdrawn| negatived)\.$"
    r"|The (?:House|Committee) divided|Bill (?:accordingly read|read the|to be read)"
    r"|Debate (?:interrupted|to be resumed|adjourned)|The debate stood adjourned"
    r"|(?:House|Sitting) (?:suspended|adjourned)"
    r"|Following is the full text of the petition|The petition (?:states|reads)(?: as follows)?:$"
)
_GESTURE = re.compile(r"(?:rose\s*[—–-]*|indicated (?:assent|dissent)\.?)")
_NOTE = re.compile(
    r"[—–]?\s*\[\s*(?:Interruption|Laughter|Applause|Inaudible|Official Report|Hon\. Members|Noble Lords"
    r"|An hon\. Member|P\d+)[^\[\]]{0,300}\]",
    re.IGNORECASE,
)
_MOVING = re.compile(r"(?:My Lords, )?I beg to move\b")
_MOTION = re.compile(r"That (?:this House|leave be given|the [\w ]+ be )")


def ends_speech(paragraph: str) -> bool:
    return _PROCEEDINGS.match(paragraph) is not None


def spoken(paragraphs: Iterable[str]) -> str:
    """What a member said in these paragraphs, without what the editors print among it.

    >>> spoken(["I beg to move,", "That this House likes tea.", "Tea—[Laughter.] Yes.", "Question put."])
    'Tea Yes.'
    """
    kept = []
    moving = False
    for paragraph in takewhile(lambda text: not ends_speech(text), paragraphs):
        is_motion = moving and _MOTION.match(paragraph)
        moving = _MOVING.match(paragraph) is not None
        # Some files run the speech's first paragraph on from the motion.
        is_formula = moving and not re.search(r"[a-z]{4}\. [A-Z]", paragraph)
        if not (is_motion or is_formula or _GESTURE.fullmatch(paragraph)):
            kept.append(paragraph)
    lines = _NOTE.sub("", "\n".join(kept)).split("\n")
    return "\n".join(filter(None, map(str.strip, lines)))
