"""A corpus held in memory, made by the loader's own rules for who is who and for what a document is."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.documents import Document, in_time_order
from mavenrank.pipeline.topics.records import SpeechLabel
from mavenrank_loaders.identity.attribution import WhoIsWho
from mavenrank_loaders.ids import digest, safe_id
from mavenrank_loaders.records import Debate, Record
from mavenrank_loaders.spacing import word_count
from mavenrank_loaders.store.language import detect_language
from mavenrank_loaders.store.parts import joined, part_of
from mavenrank_loaders.store.structure import structure_of


@dataclass(frozen=True)
class HeldCorpus:
    documents: list[Document]
    speeches: list[list[SpeechLabel]]
    texts: dict[str, str]
    """By digest."""
    periods: list[str]
    language: str | None

    def texts_of(self, documents: Sequence[Document]) -> list[str]:
        return [self.texts[document.digest] for document in documents]


def hold(records: Iterable[Record], language: str | None) -> HeldCorpus:
    pieces = defaultdict(list)
    for record in records:
        if isinstance(record, Debate):
            pieces[record.key].append(record)
    debates = [each[0] if len(each) == 1 else joined(each) for each in pieces.values()]
    language = language or detect_language(
        [one.text[:500] for each in debates[:2000] for one in each.speeches]
    )
    parts = [[part_of(debate)[0]] for debate in debates]
    who_is_who = WhoIsWho([], lambda: parts, language)
    labels, texts = {}, {}
    for debate, part in zip(debates, parts, strict=True):
        debate_id, attribution = safe_id(debate.key), who_is_who.attribution(part)
        structure = structure_of(debate_id, part, [debate.speeches], attribution)
        for speaker, turns in structure.documents.items():
            speeches = [debate.speeches[turn] for turn in turns]
            own = [
                SpeechLabel(structure.ids[turn], speech.id, speech.topic, word_count(speech.text))
                for turn, speech in zip(turns, speeches, strict=True)
            ]
            text = "\n".join(speech.text for speech in speeches)
            date, words = speeches[0].date or debate.date, sum(label.words for label in own)
            name = who_is_who.directory.people[speaker].best.name
            document = Document(
                own[0].id, debate_id, speaker, name, attribution.period, date, None, words, digest(text)
            )
            labels[document], texts[document.digest] = own, text
    if not labels:
        raise InvalidRequestError(
            "The table has no speeches to analyse.",
            "Give it some, other than the chair's and those of unidentified speakers.",
        )
    documents = in_time_order(labels)
    speeches_of = [labels[document] for document in documents]
    return HeldCorpus(documents, speeches_of, texts, who_is_who.calendar.in_order(), language)
