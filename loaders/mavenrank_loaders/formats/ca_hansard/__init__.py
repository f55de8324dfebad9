"""The Hansard of Canada's House of Commons, and its committees' evidence, in English or French."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import replace

from mavenrank_loaders.accounting import DOCUMENTS, HEADINGS, LABELS, NOTES, UNSPOKEN, VOTES
from mavenrank_loaders.citing import long_date
from mavenrank_loaders.customs.question_time import by_asker
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.bodies import XmlBody
from mavenrank_loaders.files.markup import Element, parse, root_name, text_of
from mavenrank_loaders.formats.ca_hansard.people import Speakers
from mavenrank_loaders.formats.ca_hansard.turns import turns_in
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Committee, Debate, Floor, Record, Skipped

_NOT_SPEECH = {
    HEADINGS: "OrderOfBusinessTitle SubjectOfBusinessTitle SubjectOfBusinessQualifier CatchLine QuestionID",
    LABELS: "PersonSpeaking Questioner Responder",
    NOTES: "Intro ProceduralText FloorLanguage SubjectOfBusinessContent/ParaText SubjectOfBusiness/ParaText",
    DOCUMENTS: "Quote table ThroneSpeech Appendix",
    VOTES: "Division",
}
_SPOKEN = XmlBody(
    {reason: paths.split() for reason, paths in _NOT_SPEECH.items()},
    paragraphs=("ParaText",),
    metadata=("Timestamp",),
)
_WITHOUT_WRITTEN = replace(_SPOKEN, not_speech={**_SPOKEN.not_speech, UNSPOKEN: ["WrittenQuestionResponse"]})
_PROCEDURE = (
    "Points of Order", "Privilege", "Business of the House", "Presence in Gallery",
    "Recours au Règlement", "Privilège", "Les travaux de la Chambre", "Présence à la tribune",
)  # fmt: skip
"""Business that the record files under the question period, which it follows."""
_TURN_BY_TURN = ("OralQuestionPeriod", "StatementsByMembers", "LateShow")
"""In these parts of the day, everyone who speaks has been given the floor."""


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = parse(source)
    facts = {item.get("Name", ""): text_of(item) for item in root.iter("ExtractedItem")}
    day = _day(source, root, facts)
    citation, url = _place(facts, day)
    body = _SPOKEN if options.include_unspoken else _WITHOUT_WRITTEN
    options.ledger.expect(source.name, body.passages(root.iterfind("HansardBody")))
    speakers = Speakers(root)
    for number, (item, labels) in enumerate(_labels_by_item(root, options).items(), 1):
        order = next(item.iterancestors("OrderOfBusiness"), item)
        subject = _title_before(item) or text_of(order.find("OrderOfBusinessTitle"))
        title = ": ".join(filter(None, [subject, text_of(item.find("SubjectOfBusinessQualifier"))]))
        turns = [
            replace(turn, citation=citation, url=url and url + _anchor(label))
            for label in labels
            for turn in turns_in(label, _floor(label, order, day), speakers, options.ledger)
        ]
        debate = replace(day, key=f"{day.key}-{number}", title=title or day.title, speeches=tuple(turns))
        if order.get("Rubric") == "OralQuestionPeriod" and not subject.startswith(_PROCEDURE):
            words = "Question de" if day.language == "fr" else "Question from"
            yield from by_asker(debate, f"{day.key}-questions", words)
        else:
            yield debate
    if not options.include_unspoken and (written := len(root.findall(".//WrittenQuestionResponse"))):
        yield Skipped("written questions and answers, which were never spoken", written)


def _floor(label: Element, order: Element, day: Debate) -> Floor:
    """The floor of an intervention. In the House nobody gives way, and questions follow a speech."""
    if day.committee:
        return Floor.UNMARKED
    is_interjection = any(each.get("Type") == "Interjection" for each in label.iterancestors("Intervention"))
    return Floor.ASIDE if is_interjection and order.get("Rubric") not in _TURN_BY_TURN else Floor.TAKES


def _labels_by_item(root: Element, options: ReadOptions) -> dict[Element, list[Element]]:
    """The labels of the speakers in each item of business."""
    tags = ("PersonSpeaking", "Questioner", "Responder") if options.include_unspoken else ("PersonSpeaking",)
    items: dict[Element, list[Element]] = {}
    for label in root.iter(*tags):
        item = next(label.iterancestors("SubjectOfBusiness", "OrderOfBusiness"), root)
        items.setdefault(item, []).append(label)
    return items


def _title_before(item: Element) -> str:
    """An item's title, or else that of the item before it in the same order of business."""
    items = (item, *item.itersiblings("SubjectOfBusiness", preceding=True))
    return next(filter(None, (text_of(each.find("SubjectOfBusinessTitle")) for each in items)), "")


def _place(facts: dict[str, str], day: Debate) -> tuple[str | None, str | None]:
    """Gives the sitting's citation and, for the House, its address."""
    session, number = f"{day.period}-{facts.get('SessionNumber')}", _number(facts)
    if not (day.date and number and re.fullmatch(r"\d+-\d+", session)):
        return None, None
    record = f"{day.committee.name}, Evidence" if day.committee else "House of Commons Debates"
    url = f"https://www.ourcommons.ca/DocumentViewer/en/{session}/house/sitting-{number}/hansard"
    return f"{record}, {session}, No. {number} ({long_date(day.date)})", None if day.committee else url


def _anchor(label: Element) -> str:
    id = next((each.get("id", "") for each in label.iterancestors("Intervention")), "")
    return f"#Int-{id}" if id.isdecimal() else ""


def _number(facts: dict[str, str]) -> str:
    return re.sub(r"\D", "", facts.get("MetaNumberNumber", "")).lstrip("0")


def _day(source: Source, root: Element, facts: dict[str, str]) -> Debate:
    """What the sitting's debates have in common."""
    printed = [facts.get(f"MetaDateNum{part}", "") for part in ("Year", "Month", "Day")]
    try:
        date = dt.date(*map(int, printed))
    except (ValueError, OverflowError):
        problem = f"its ExtractedInformation has no valid date ({'-'.join(printed)[:40]!r})"
        raise InputError(source.name, problem, "Download the XML again, and keep it as it comes.") from None
    french = root.get("{http://www.w3.org/XML/1998/namespace}lang", "").lower().startswith("fr")
    acronym, name = facts.get("Acronyme"), facts.get("InstitutionDebate") or "House of Commons"
    key = f"ca-{acronym or 'house'}-{date}-{_number(facts)}"
    return Debate(
        key=key,
        title=f"{name}, {date}",
        speeches=(),
        date=date,
        period=facts.get("ParliamentNumber") or None,
        chamber="House of Commons",
        committee=Committee(acronym, name) if acronym else None,
        language="fr" if french else "en",
        part=key,
        version="0 fr" if french else "1 en",
    )


FORMAT = Format(
    "ca-hansard",
    "Hansard of Canada's House of Commons, and its committees' evidence (XML)",
    lambda source: root_name(source) == "Hansard",
    _read,
    self_contained=True,
)
