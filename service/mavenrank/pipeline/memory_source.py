"""A corpus held in memory, made by the loader's own rules for who is who and for what a document is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from mavenrank.analysis.text.words import Stemmer
from mavenrank.analysis.topics.records import SpeechLabel
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.state import SpeechCounts
from mavenrank.scores.support.job import DocumentInfo
from mavenrank.words.numbered import Words
from mavenrank_loaders.identity.attribution import WhoIsWho
from mavenrank_loaders.identity.pseudonyms import Pseudonyms
from mavenrank_loaders.ids import digest, safe_id
from mavenrank_loaders.progress import Progress
from mavenrank_loaders.read.language import detect_language
from mavenrank_loaders.records import Debate, Record, Role
from mavenrank_loaders.spacing import word_count
from mavenrank_loaders.storage.parts import joined, part_of, summary_of
from mavenrank_loaders.write.structure import structure_of


class MemorySource:
    def __init__(self, records: Iterable[Record], language: str | None) -> None:
        pieces = defaultdict(list)
        for record in records:
            if isinstance(record, Debate):
                pieces[record.key].append(record)
        read = [each[0] if len(each) == 1 else joined(each) for each in pieces.values()]
        # No store has a secret for it, so the table itself is one. A ranking shows none of its text.
        pseudonyms = Pseudonyms(lambda: digest("".join(part_of(each)[0].digest for each in read), 64))
        debates = [pseudonyms.of(each) for each in read]
        self.language = language or detect_language(
            [one.text[:500] for each in debates[:2000] for one in each.speeches]
        )
        parts = [[summary_of(debate)] for debate in debates]
        who_is_who = WhoIsWho([], lambda: parts, self.language)
        self._speeches: dict[DocumentInfo, list[SpeechLabel]] = {}
        self._texts: dict[str, str] = {}
        self._titles: dict[str, str] = {}
        left_out: Counter[str] = Counter()
        for debate, part in zip(debates, parts, strict=True):
            debate_id, attribution = safe_id(debate.key), who_is_who.attribution(part)
            self._titles[debate_id] = debate.title
            structure = structure_of(debate_id, part, [debate.speeches], attribution)
            for speech, known in zip(structure.speeches, structure.speakers, strict=True):
                if speech.role is Role.CHAIR or not known:
                    left_out["chair" if speech.role is Role.CHAIR else "unidentified"] += 1
            for (speaker, _), turns in structure.documents.items():
                speeches = [debate.speeches[turn] for turn in turns]
                own = [
                    SpeechLabel(structure.ids[turn], speech.id, speech.topic, word_count(speech.text))
                    for turn, speech in zip(turns, speeches, strict=True)
                ]
                text = "\n".join(speech.text for speech in speeches)
                date, words = speeches[0].date or debate.date, sum(label.words for label in own)
                name = who_is_who.directory.people[speaker].best.name
                document = DocumentInfo(
                    own[0].id, debate_id, speaker, name, attribution.period, date, None, words, digest(text)
                )
                self._speeches[document], self._texts[document.digest] = own, text
        if not self._speeches:
            raise InvalidRequestError(
                "The table has no speeches to analyse.",
                "Give it some, other than the chair's and those of unidentified speakers.",
            )
        labelled = [bool(one.label) for row in self._speeches.values() for one in row]
        self.counts = SpeechCounts(len(labelled), sum(labelled), **left_out)
        self.periods = who_is_who.calendar.in_order()

    def documents(self) -> list[DocumentInfo]:
        return list(self._speeches)

    def texts_of(self, documents: Sequence[DocumentInfo]) -> list[str]:
        return [self._texts[document.digest] for document in documents]

    def words_of(self, documents: Sequence[DocumentInfo], stemmer: Stemmer, progress: Progress) -> Words:
        return Words.of(self.texts_of(documents), stemmer)

    def speeches_of(self, documents: Sequence[DocumentInfo]) -> list[list[SpeechLabel]]:
        return [self._speeches[document] for document in documents]

    def titles(self) -> dict[str, str]:
        return self._titles

    def earlier_topics(self, documents: Sequence[DocumentInfo]) -> None:
        return None
