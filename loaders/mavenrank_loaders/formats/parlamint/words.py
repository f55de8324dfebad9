"""The words of an utterance, whether plain or annotated."""

from collections.abc import Callable, Iterator

from mavenrank_loaders.accounting import DOCUMENTS, HEADINGS, LABELS, NOTES
from mavenrank_loaders.files.bodies import XmlBody
from mavenrank_loaders.files.markup import Element, local_name, text_of

_NOT_THE_SPEAKERS = frozenset(
    {"note", "vocal", "kinesic", "incident", "gap", "desc", "head", "writing", "fw", "del", "u", "speaker"}
    | {"linkGrp", "spanGrp", "measure", "stage"}
)
BODY = XmlBody(
    {
        NOTES: ["note", "vocal", "kinesic", "incident", "gap", "desc", "fw", "del", "stage"],
        LABELS: ["note[@type='speaker']", "speaker"],
        HEADINGS: ["head", "note[@type='title']"],
        DOCUMENTS: ["writing"],
    },
    paragraphs=("u", "seg", "p"),
    metadata=("front", "listPerson", "listOrg", "linkGrp", "spanGrp", "measure"),
)
_BREAK, _JOIN = "\0", "\1"  # Neither can occur in XML.


def spoken(utterance: Element, stand_in: Callable[[Element], str] = lambda _: " ") -> str:
    """Gives an utterance's words, a paragraph a line. `stand_in` gives what replaces each note."""
    paragraphs = (" ".join(text.split()) for text in "".join(_pieces(utterance, stand_in)).split(_BREAK))
    joined = ("".join(part.strip() for part in paragraph.split(_JOIN)) for paragraph in paragraphs)
    return "\n".join(filter(None, joined))


def _pieces(element: Element, stand_in: Callable[[Element], str]) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        name = local_name(child)
        if name in ("w", "pc"):
            # A contraction holds the words that it stands for.
            token, join = (child.text or "").strip() or text_of(child), child.get("join")
            yield _JOIN if join in ("left", "both") else " "
            yield token
            yield _JOIN if join in ("right", "both") else " "
        elif name in ("seg", "p"):
            yield from (_BREAK, *_pieces(child, stand_in), _BREAK)
        elif name in _NOT_THE_SPEAKERS or name in ("lb", "pb"):
            yield _JOIN if child.get("break") == "no" else stand_in(child)
        else:
            yield from _pieces(child, stand_in)
        yield child.tail or ""
