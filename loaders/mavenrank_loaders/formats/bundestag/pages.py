"""The printed pages of a sitting's turns.

The text marks no page breaks. The table of contents gives the page on which each speech and each listed
question to its speaker begins, so a turn is cited from the last such page on: "S. 115 ff.".
"""

from typing import NamedTuple

from mavenrank_loaders.files.markup import Element

_FAR = 10**9


class Place(NamedTuple):
    citation: str
    url: str


class Pages:
    """Follows the reading of one record, and says where the present turn stands."""

    def __init__(self, root: Element, term: int, sitting: int) -> None:
        address = f"https://dserver.bundestag.de/btp/{term:02}/{term:02}{sitting:03}.pdf"
        self._record = Place(f"Plenarprotokoll {term}/{sitting}", address)
        self._askers: dict[tuple[str, str | None], int] = {}
        listed = self._read_contents(root)
        spoken = (each.get("id", "") for each in root.iterfind("sitzungsverlauf/*/rede"))
        names = [name for name in spoken if name in listed]
        pages = [0, *(listed[name] for name in names), _FAR]
        # A page that is out of order is a misprint, or its neighbour is.
        self._bounds = {
            name: (page, following)
            for name, before, page, following in zip(names, pages, pages[1:], pages[2:], strict=False)
            if before <= page <= following
        }
        self._speech, self._first, self._last = "", 0, 0

    def begin(self, speech: str) -> None:
        """Moves on to the `rede` with this id."""
        self._speech = speech
        self._first, self._last = self._bounds.get(speech, (0, 0))

    def of_speaker(self, person: str | None) -> Place:
        """Gives the place of a turn in the present `rede`, by its speaker or by someone who asks them."""
        if self._first <= (page := self._askers.get((self._speech, person), 0)) <= self._last:
            self._first = page
        return self._place()

    def of_chair(self) -> Place:
        """Gives no page unless it is known to within two, as the chair may speak long after a speech."""
        return self._place() if self._last - self._first < 2 else self._record

    def _place(self) -> Place:
        if not self._first:
            return self._record
        onwards = {0: "", 1: " f."}.get(self._last - self._first, " ff.")
        name, address = self._record
        return Place(f"{name}, S. {self._first}{onwards}", f"{address}#P.{self._first}")

    def _read_contents(self, root: Element) -> dict[str, int]:
        """Gives the page of each `rede`, and notes those of the people who are listed below it."""
        pages: dict[str, int] = {}
        speech = ""
        for entry in root.iterfind("vorspann/inhaltsverzeichnis//ivz-eintrag"):
            if (link := entry.find("xref")) is not None:
                speech = link.get("rid", "")
                if page := _number(link.get("pnr")):
                    pages.setdefault(speech, page)
            elif (person := entry.find("ivz-eintrag-inhalt/redner")) is not None:
                self._askers.setdefault((speech, person.get("id")), _number(entry.findtext("a/seite")))
        return pages


def _number(text: str | None) -> int:
    return int(text) if text and text.strip().isdecimal() and len(text) < 9 else 0
