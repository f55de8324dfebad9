"""Reading all of a load's files into the staging area."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from mavenrank_cypher.wording import option
from mavenrank_loaders.accounting import Ledger, WordAccount
from mavenrank_loaders.errors import EmptyTableError, InputError, NotARecordError
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.walk import FOLLOWING, Visit, named_source, visits
from mavenrank_loaders.identity.pseudonyms import Pseudonyms
from mavenrank_loaders.progress import Progress
from mavenrank_loaders.read.intake import Intake
from mavenrank_loaders.read.read_ahead import Read, ReadAhead
from mavenrank_loaders.read.records_of import encodable, records_of
from mavenrank_loaders.read.staging import Packed, Staging
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import RosterRecord, Skipped, Understood
from mavenrank_loaders.registry import SEE_FORMATS, format_of, named_format
from mavenrank_loaders.report import FormatRead, SkippedFile
from mavenrank_loaders.storage.roster import Roster
from mavenrank_loaders.storage.sources import SourceRecord


@dataclass
class Inputs:
    staging: Staging
    options: ReadOptions
    pseudonyms: Pseudonyms
    rosters: dict[str, Roster] = field(default_factory=dict)
    """By the id of their source."""
    read: dict[str, FormatRead] = field(default_factory=dict)
    skipped: list[SkippedFile] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    words: WordAccount = field(default_factory=WordAccount)
    understood: dict[Understood, list[str]] = field(default_factory=dict)
    """With the files of which each holds."""
    languages: Counter[str] = field(default_factory=Counter)
    """Speeches per language that a format states."""
    intake: Intake = field(default_factory=Intake)
    _origins: set[str] = field(default_factory=set)

    def take(
        self, paths: Sequence[Path], forced: Format | None, progress: Progress, ahead: ReadAhead | None = None
    ) -> None:
        done = 0.0
        named = [*map(named_source, paths)]
        for number, path in enumerate(paths, 1):
            progress("Reading", done, len(paths))
            strays: list[NotARecordError] = []
            visited = 0
            for visit in visits(path):
                visited += 1
                try:
                    following = [*visit.following, *named[number : number + FOLLOWING]]
                    read = ahead.take(visit.source, following, self.options) if ahead else None
                    self._take_file(visit, path, forced, read)
                except NotARecordError as stray:
                    if visit.named:
                        raise
                    strays.append(stray)
                done += visit.share
                progress("Reading", done, len(paths))
            if len(strays) == visited:
                reasons = "; ".join(f"{stray.file}: {stray.problem}" for stray in strays[:5])
                problem = f"nothing in it can be read ({reasons or 'it is empty'})"
                raise InputError(str(path), problem, SEE_FORMATS)
            self.skipped += [SkippedFile(file=stray.file, reason=stray.problem) for stray in strays]

    def require_records(self, paths: Sequence[Path]) -> None:
        """A load that finds neither a speech nor a roster has misread its input, or has the wrong one."""
        if not paths or self.rosters or any(file.speeches_read for file in self.intake.files.values()):
            return
        reasons = [*(self.left_out or self.words.left_out)][:3]
        reasons += [f"{lost.words:,} words in {lost.place or 'the text'}" for lost in self.words.places[:1]]
        problem = "it holds no speech and no roster" + (
            f" (left out: {'; '.join(reasons)})" if reasons else ""
        )
        remedy = "Give a record in which somebody speaks."
        if any("never spoken" in reason or "written" in reason for reason in reasons):
            remedy = "Use " + option("unspoken", True) + " to load what was written and never spoken."
        raise InputError(", ".join(map(str, paths[:3])), problem, remedy)

    def _take_file(self, visit: Visit, path: Path, forced: Format | None, read: Read | None) -> None:
        if visit.source.origin in self._origins:
            return
        source = replace(visit.source, encoding=self.options.encoding)
        reader = named_format(read.format) if read and not forced else _reader(source, forced, visit.named)
        file = self.intake.to_read(source, path, reader, self.options)
        if file is None:
            self._origins.add(source.origin)
            return
        try:
            self._read(source, reader, file, read if read and read.format == reader.name else None)
        except EmptyTableError:
            if not self.intake.had_roster_at(source):
                raise
            self.rosters[file.id] = Roster(file.file_name)
        self.intake.files[file.id] = file

    def _read(self, source: Source, reader: Format, file: SourceRecord, read: Read | None) -> None:
        roster: list[RosterRecord] = []
        speeches = 0
        ledger = Ledger()
        options = replace(self.options, ledger=ledger)
        for record in read.records if read else records_of(source, reader, options, self.pseudonyms):
            if isinstance(record, Packed):
                part = record.offer.summary
                speeches += part.size
                if part.heading.language:
                    self.languages[part.heading.language] += part.size
                self.staging.add(record, file.id)
            elif isinstance(record, Skipped):
                self.left_out[record.reason] += record.count
            elif isinstance(record, Understood):
                self.understood.setdefault(record, []).append(encodable(source.name))
            else:
                roster.append(record)
        if roster:
            self.rosters[file.id] = Roster.of(encodable(source.path.name), roster)
        self._origins.add(source.origin)
        self.words.add(read.account if read else ledger.account)
        tally = self.read.setdefault(reader.name, FormatRead(format=reader.name))
        file.speeches_read = speeches
        tally.files += 1
        tally.speeches += speeches
        tally.roster_entries += len(roster)


def _reader(source: Source, forced: Format | None, named: bool) -> Format:
    if forced is None:
        return format_of(source)
    if forced.recognises(source):
        return forced
    if named and source.head.strip():
        if problem := markup.diagnose(source):
            raise InputError(source.name, problem, f"Check that it is in the format {forced.name}.")
        return forced
    raise NotARecordError(source.name, f"it is not in the format {forced.name}")
