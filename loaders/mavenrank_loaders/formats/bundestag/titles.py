"""The title of an agenda item. Many items have none of their own, so the table of contents is asked first."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from mavenrank_loaders.files.markup import Element, text_of

_ITEM = re.compile(r"(Tagesordnungspunkt|Zusatzpunkt|Zusatztagesordnungspunkt)e? (?:TOP )?([IVX]+\b|\d+)")
_BUDGET = re.compile(r"Einzelplan 0?(\d+)(?:, Einzelplan \d+)*")
_LETTER = re.compile(r"^(?:[IVX]+\.\d+ ?|\d+ ?(?=[a-z]\)))?(?:[a-z]{1,3}\) ?)?(?:– ?)?(?:hier: )?")
_NO_SUBJECT = re.compile(r"Drucksache|in Verbindung mit|\(|$")
_BILL = re.compile(r".*? eingebrachten Entwurfs (.*)")
_MOVED_BY = re.compile(
    r"(?:Beratung|Antrag|Beschlussempfehlung|Unterrichtung|Große Anfrage|Wahlvorschl)[^:]*: (.+)"
)
_CALLED_BY = re.compile(r"(?<=^Aktuelle Stunde) auf Verlangen [^:]*")
_QUESTION = re.compile(r"Mündliche Fragen? (\d+)?")


def is_question_time(title: str) -> bool:
    return title.startswith(("Fragestunde", "Befragung der Bundesregierung", "Regierungsbefragung"))


class Contents:
    def __init__(self, root: Element) -> None:
        self._by_item: dict[tuple[bool, str], Element] = {}
        self._by_speech: dict[str, Element] = {}
        self._budgets: dict[str, str] = {}
        self._root = root
        for block in root.iterfind("vorspann/inhaltsverzeichnis/ivz-block"):
            if item := _item(text_of(block.find("ivz-block-titel"))):
                self._by_item.setdefault(item, block)
            self._by_speech.update((link.get("rid", ""), block) for link in block.iter("xref"))
            lines = [text_of(line) for line in block.iter("ivz-block-titel", "ivz-eintrag-inhalt")]
            for line, following in zip(lines, [*lines[1:], ""], strict=False):
                line = _LETTER.sub("", line)
                if budget := _BUDGET.match(line):
                    named = line[budget.end() :].strip(" :") or following
                    self._budgets.setdefault(budget[1], f"{budget[0]}: {named}")

    def title_of(self, item: Element) -> str:
        """Gives an item's title, which is empty if it names no subject, as when it is resumed."""
        if item.tag == "sitzungsbeginn":
            return "Eröffnung der Sitzung"
        name = " ".join(item.get("top-id", "").split())
        if (budget := _BUDGET.match(name)) and budget[1] in self._budgets:
            return self._budgets[budget[1]]
        if name.startswith(("Zur Geschäftsordnung", "Allgemeine Finanzdebatte")):
            return name
        block = self._block_of(item, name)
        subject = "" if block is None else _subject(_lines(block))
        if subject and (section := _section(block, item)) and section not in subject:
            return f"{subject}: {section}"
        return (
            subject
            or _subject(item.iterfind("p[@klasse='T_fett']"))
            or _subject(item.iterfind("p[@klasse='T_NaS']"))
        )

    def subject_of_question(self, call: str) -> str:
        """Gives the subject of the tabled question that the chair calls by its number and who asks it."""
        # The chair may first name the questions that are passed over.
        *_, wanted = None, *re.findall(r"Fragen? \D{0,7}(\d+)", call)
        fitting = [
            (listed == wanted, asker in call, subject)
            for listed, asker, subject in self._questions
            if listed == wanted or (asker in call and not (listed and wanted))
        ]
        return max(fitting, key=lambda each: each[:2])[2] if fitting else f"Frage {wanted or ''}".strip()

    @cached_property
    def _questions(self) -> list[tuple[str | None, str, str]]:
        """The number, the asker's surname and the subject of each tabled question."""
        entries = self._root.iterfind("vorspann/inhaltsverzeichnis")
        tags = ("ivz-block-titel", "ivz-eintrag-inhalt")
        lines = [text_of(line) for each in entries for line in each.iter(*tags)]
        return [
            (question[1], asker.partition(" (")[0].rpartition(" ")[2], subject)
            for line, asker, subject in zip(lines, lines[1:], lines[2:], strict=False)
            if (question := _QUESTION.match(line)) and asker.endswith(")")
        ]

    def title_of_annex(self, annex: Element) -> str:
        lines = [text_of(line) for line in annex.iterfind(".//anlagen-text/p")]
        return " ".join(lines[:3]) or "Anlage"

    def _block_of(self, item: Element, name: str) -> Element | None:
        """The entry with the item's number, unless that lists other speeches than the item holds."""
        speeches = (speech.get("id", "") for speech in item.iterfind("rede"))
        listing = Counter(self._by_speech[each] for each in speeches if each in self._by_speech)
        numbered = self._by_item.get(_item(name) or (False, ""))
        if numbered is not None and (not listing or numbered in listing or numbered.find(".//xref") is None):
            return numbered
        return max(listing, key=listing.__getitem__, default=None)


def _item(name: str) -> tuple[bool, str] | None:
    found = _ITEM.match(name)
    return (found[1].startswith("Zusatz"), found[2]) if found else None


def _lines(block: Element) -> list[Element]:
    return [line for line in block.iter("ivz-eintrag-inhalt") if line.find("redner") is None]


def _section(block: Element | None, item: Element) -> str:
    """The heading over an item's speakers, where one entry lists several items: "Umwelt", "Recht"."""
    own = {speech.get("id") for speech in item.iterfind("rede")}
    links = [] if block is None else block.findall("ivz-eintrag/xref")
    entries = [link.getparent() for link in links if link.get("rid") in own]
    if not entries or entries[0] is None or len(links) < 2 * len(entries):
        return ""
    above = entries[0].getprevious()
    heading = "" if above is None else text_of(next(iter(_lines(above)), None))
    return "" if _NO_SUBJECT.match(heading) else heading


def _subject(lines: Iterable[Element]) -> str:
    """Finds the first line that names a subject, and drops the movers of a bill or a motion."""
    texts = [_LETTER.sub("", text_of(line)) for line in lines]
    texts = [text for text in texts if not _NO_SUBJECT.match(text)]
    if not texts:
        return ""
    title = texts[0]
    if title.startswith("Beschlussempfehlung") and ":" not in title:
        # A report on several motions lists them in the lines below.
        motion = next((text for text in texts[1:2] if text.startswith("zu ") and ": " in text), None)
        title = motion.partition(": ")[2] if motion else title
    if bill := _BILL.match(title):
        return f"Entwurf {bill[1]}"
    return moved[1] if (moved := _MOVED_BY.match(title)) else _CALLED_BY.sub("", title)
