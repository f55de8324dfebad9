"""Lists all the text of an input, for the check that no word is lost. It knows nothing of speeches."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from mavenrank_loaders.accounting import Passage
from mavenrank_loaders.files.markup import Element, has_own_text, local_name

_METADATA = "metadata"
_STEP = re.compile(r"(^|/)(?=[A-Za-z])")


def lines_of(text: str, first_line: int = 1) -> Iterator[Passage]:
    return (Passage(line, number) for number, line in enumerate(text.split("\n"), first_line))


@dataclass(frozen=True)
class XmlBody:
    """Describes a format's markup. Text in any element that it does not name must be stored."""

    not_speech: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each reason, paths without namespaces, such as `note` or `speech/p[@class='title']`."""
    paragraphs: Sequence[str] = ("p",)
    """Elements that begin a new line. One with text of its own is a paragraph anyway."""
    metadata: Sequence[str] = ()
    """The paths of fields that are no part of the record's text, such as ids and time stamps."""
    spans: Sequence[str] = ()
    """Elements that may break in the middle of a word, so that the indentation inside them is no space."""

    def passages(self, tops: Iterable[Element]) -> list[Passage]:
        """The text in these elements."""
        found: list[Passage] = []
        for top in tops:
            reasons = {
                element: reason
                for reason, paths in {**self.not_speech, _METADATA: self.metadata}.items()
                for path in paths
                for element in top.iterfind(".//" + _STEP.sub(r"\1{*}", path))
            }
            self._walk([top], reasons, found)
        return found

    def _walk(
        self, elements: Iterable[Element], reasons: Mapping[Element, str], found: list[Passage]
    ) -> None:
        for element in elements:
            (name, place), reason = _names(element.tag), reasons.get(element, "")
            if reason == _METADATA:
                continue
            if not len(element):
                text = element.text or ""
                if not (reason or name in self.paragraphs or text.strip()):
                    continue
                if name in self.spans and not reason:
                    text = self._text(element, reasons, found)
            elif reason:
                text = " ".join(element.itertext())  # type: ignore[arg-type]
            elif name in self.paragraphs or has_own_text(element):
                text = self._text(element, reasons, found)
            else:
                self._walk(element, reasons, found)
                continue
            text = text.replace("\n", " ").replace("\t", " ").replace("\N{NO-BREAK SPACE}", " ")
            found.append(Passage(text, element.sourceline or 0, place, reason))  # type: ignore[arg-type]

    def _text(self, element: Element, reasons: Mapping[Element, str], found: list[Passage]) -> str:
        pieces = [element.text or ""]
        for child in element:
            if child in reasons or local_name(child) in self.paragraphs:
                self._walk([child], reasons, found)
                pieces.append(" ")
            else:
                pieces.append(self._text(child, reasons, found) or " ")
            pieces.append(child.tail or "")
        if self.spans and local_name(element) in self.spans:
            return "".join(piece for piece in pieces if not (piece.isspace() and "\n" in piece))
        return "".join(pieces)


@lru_cache(maxsize=1000)
def _names(tag: str) -> tuple[str, str]:
    """Gives an element's name without its namespace, and as the report shows it."""
    name = str(tag).rpartition("}")[2]
    return name, f"<{name}>"
