"""One TEI document, as a debate per agenda item."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, takewhile

from mavenrank_loaders.customs import westminster_wording as wording
from mavenrank_loaders.files.markup import Element, local_name, text_of
from mavenrank_loaders.formats.parlamint import westminster
from mavenrank_loaders.formats.parlamint.items import items_of
from mavenrank_loaders.formats.parlamint.roster import Participants
from mavenrank_loaders.formats.parlamint.values import ID, Span, in_own_language, language_of, pointers
from mavenrank_loaders.formats.parlamint.words import spoken
from mavenrank_loaders.records import Debate, Role, Skipped, Speech

_TOPICS = {
    "argic": "Agriculture", "civil": "Civil Rights", "cultu": "Culture", "defen": "Defense",
    "domes": "Domestic Commerce", "educa": "Education", "energ": "Energy", "envir": "Environment",
    "trade": "Foreign Trade", "gover": "Government Operations", "healt": "Health", "housi": "Housing",
    "immig": "Immigration", "inter": "International Affairs", "labor": "Labor", "lawcr": "Law and Crime",
    "macro": "Macroeconomics", "mixed": "Mix", "other": "Other", "lands": "Public Lands",
    "welfa": "Social Welfare", "techn": "Technology", "trans": "Transportation",
}  # fmt: skip
_HOUSES = {"parla.lower": "Lower house", "parla.upper": "Upper house"}
_NAMES_A_SITTING = re.compile(
    r"\b(sitting|session|sitzung|posiedzeni|séance|sesión|sessió|sessão|seduta|sej[ae]|s[j]?ednic|schůz|istung"
    r"|istunto|ülés|sēde|posėd|birleşim|møte|møde|protokoll|заседани|засіданн|συνεδρίαση)",
    re.IGNORECASE,
)
_READING = 2
"""Rises when sittings are divided differently, so that a new reading withdraws the stored one."""
_TRANSLATED = re.compile(r"(?<=^ParlaMint-)([A-Z-]+)-en(?![^_.-])")


def original(id: str) -> str:
    """The id that a document shares with its annotated and its translated twin."""
    return _TRANSLATED.sub(r"\1", id).removesuffix(".ana")


class Sitting:
    def __init__(self, document: Element, id: str, roster: Participants) -> None:
        self._document, self._id, self._roster = document, id, roster
        dates = (f"{{*}}teiHeader//{{*}}{holder}//{{*}}date" for holder in ("setting", "sourceDesc"))
        days = (Span.of(date).start for path in dates for date in document.iterfind(path))
        self._day = next(filter(None, days), None)
        self._meetings = in_own_language(document.iterfind("{*}teiHeader//{*}titleStmt/{*}meeting"))

    def records(self) -> Iterator[Debate | Skipped]:
        sections = [(place, [u for _, u in run]) for place, run in groupby(self._placed(), lambda p: p[0])]
        frame = self._frame()
        for number, ((division, tag), utterances) in enumerate(sections, 1):
            speeches = tuple(map(self._speech, utterances, _positions(utterances)))
            people = [speech.speaker for speech in speeches if speech.speaker]
            if unlisted := sum(person.id not in self._roster.persons for person in people):
                yield Skipped(
                    "names and parties for speeches whose speaker is in no list of persons "
                    "(load the folder that holds the corpus's root)",
                    unlisted,
                )
            heading = self._roster.categories.get(tag) or _heading(division)
            one_item = bool(tag) or self._is_one_item(heading, alone=len(sections) == 1)
            items = items_of(utterances, speeches, frame.language or "", by_chair=not one_item)
            title = heading or (f"{frame.title}, part {number}" if len(sections) > 1 else frame.title)
            for count, item in enumerate(items, 1):
                yield replace(
                    frame,
                    key=f"{frame.key}-{number}" + (f"-{count}" if count > 1 else ""),
                    title=item.title or title,
                    speeches=tuple(speeches[turn] for turn in item.turns),
                    whole_sitting=len(sections) == len(items) == 1 and not (one_item or item.title),
                )

    def _is_one_item(self, heading: str, *, alone: bool) -> bool:
        """Whether a division is one item of the agenda, and not a sitting or a stretch of one."""
        if "parla.agenda" in pointers(self._document, "ana"):
            return True
        return bool(heading) and not (alone and _NAMES_A_SITTING.search(heading))

    def _placed(self) -> Iterator[tuple[tuple[Element, str], Element]]:
        """Each utterance with its division and, as Iceland marks it, its agenda item."""
        item = ""
        for utterance in self._document.iterfind("{*}text//{*}u"):
            item = next((tag for tag in pointers(utterance, "ana") if tag.startswith("topic.")), item)
            yield (next(utterance.iterancestors("{*}div", "{*}text")), item), utterance

    def _frame(self) -> Debate:
        """What the debates of this sitting have in common."""
        key, roster = original(self._id), self._roster
        bodies = [id for meeting in self._meetings for id in pointers(meeting, "corresp")]
        tags = [tag for meeting in self._meetings for tag in pointers(meeting, "ana")]
        chambers = [
            body.name for body in map(roster.organisations.get, bodies) if body and body.kind == "parliament"
        ]
        terms = (m for m in self._meetings if any(tag.endswith(".term") for tag in pointers(m, "ana")))
        language = language_of(self._document).partition("-")[0].lower()
        return Debate(
            key=key,
            title=self._title() or key,
            speeches=(),
            date=self._day,
            period=next((term.get("n") or text_of(term) or None for term in terms), None),
            chamber=next(filter(None, [*chambers, *map(_HOUSES.get, tags)]), None),
            committee=next(filter(None, map(roster.committees.get, bodies)), None),
            language=language if len(language) == 2 else None,
            part=key,
            version=self._version(),
        )

    def _title(self) -> str:
        titles = self._document.findall("{*}teiHeader//{*}titleStmt/{*}title")
        subtitles = in_own_language(title for title in titles if title.get("type") == "sub")
        return text_of(subtitles[-1]) if subtitles else ", ".join(map(text_of, in_own_language(titles)))

    def _version(self) -> str:
        """Within a release, the original goes before its translation, and plain text before tokens."""
        edition = text_of(self._document.find("{*}teiHeader//{*}editionStmt/{*}edition"))
        release = ".".join(number.zfill(3) for number in re.findall(r"\d+", edition))
        form = 0 if _TRANSLATED.search(self._id) else 1 if self._id.endswith(".ana") else 2
        return f"{release} {form} {_READING}"

    def _speech(self, utterance: Element, position: int | None) -> Speech:
        who, tags = pointers(utterance, "who"), pointers(utterance, "ana")
        id, text = who[0] if len(who) == 1 else "", spoken(utterance)
        british = self._id.startswith("ParlaMint-GB")
        chair = "chair" in tags or (british and westminster.presides(id, self._day, text))
        topic = next((tag.removeprefix("topic:") for tag in tags if tag.startswith("topic:")), "")
        return Speech(
            self._roster.speaker(id, self._day) if id else None,
            # The British corpus leaves Hansard's own notes in the text.
            wording.spoken(text.split("\n")) if british else text,
            Role.CHAIR if chair else self._role(id, tags),
            id=utterance.get(ID),
            position=position,
            topic=_TOPICS.get(topic, topic) or None,
        )

    def _role(self, id: str, tags: list[str]) -> Role:
        if "government" in tags or self._roster.is_minister(id, self._day):
            return Role.MINISTER
        return Role.GUEST if "guest" in tags else Role.MEMBER


def _heading(division: Element) -> str:
    divisions = reversed([division, *division.iterancestors("{*}div")])
    openings = (takewhile(lambda child: local_name(child) != "u", each) for each in divisions)
    heads = [text_of(child) for opening in openings for child in opening if local_name(child) == "head"]
    # Release 2 of the Dutch corpus opens with the heading as a bare note.
    first = division[0]
    if not heads and local_name(first) == "note" and first.get("type") in (None, "head", "title"):
        heads = [text_of(first)]
    return ": ".join(filter(None, heads))


def _positions(utterances: list[Element]) -> Sequence[int | None]:
    """Numbers that skip where the editors left turns out, so that nothing is inferred across the cut."""
    steps = [1 + _follows_cut(utterance) for utterance in utterances[1:]]
    return list(accumulate(steps, initial=1)) if 2 in steps else [None] * len(utterances)


def _follows_cut(utterance: Element) -> bool:
    before = next(utterance.itersiblings("{*}u", "{*}gap", preceding=True), None)
    return before is not None and before.get("reason") in ("editorial", "sampling")
