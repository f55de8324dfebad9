"""A load: read everything, decide what changes and who is who, then write."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import checked_corpus_name, key
from mavenrank_cypher.lock import writer_lock
from mavenrank_cypher.schema import ensure_schema
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.identity.attribution import Cast
from mavenrank_loaders.ids import digest
from mavenrank_loaders.progress import Progress, silent
from mavenrank_loaders.reading import ReadOptions
from mavenrank_loaders.registry import named_format
from mavenrank_loaders.report import LoadReport, Totals
from mavenrank_loaders.store.batches import Changes
from mavenrank_loaders.store.intake import Intake
from mavenrank_loaders.store.language import checked_language, corpus_language
from mavenrank_loaders.store.plan import Ask, Plan, refuse
from mavenrank_loaders.store.roster import ROSTER_JSON, with_files
from mavenrank_loaders.store.speakers import people_of, renamings
from mavenrank_loaders.store.spool import open_spool
from mavenrank_loaders.store.writer import Writer


@dataclass(frozen=True)
class LoadOptions:
    format: str | None = None
    language: str | None = None
    periods: Path | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    date_order: Literal["dmy", "mdy"] | None = None
    include_unspoken: bool = False
    on_conflict: Ask = refuse
    dry_run: bool = False


def load(
    graph: Graph,
    corpus: str,
    paths: Sequence[Path],
    options: LoadOptions | None = None,
    progress: Progress = silent,
) -> LoadReport:
    """Add files, folders and archives to a corpus. If any of them is bad, nothing is written."""
    options = options or LoadOptions()
    checked_corpus_name(corpus)
    language = checked_language(options.language) if options.language else None
    forced = named_format(options.format) if options.format else None
    with open_spool() as spool:
        intake = Intake(spool, ReadOptions(options.columns, options.date_order, options.include_unspoken))
        intake.take(paths, forced, progress)
        if options.periods:
            _take_periods(intake, options.periods)
        if not options.dry_run:
            ensure_schema(graph)
        with nullcontext(lambda: None) if options.dry_run else writer_lock(graph, corpus) as ping:
            return _store(Writer(graph, corpus, ping), intake, language, options, progress)


def _take_periods(intake: Intake, path: Path) -> None:
    intake.options = ReadOptions(date_order=intake.options.date_order)
    intake.take([path], named_format("periods"), silent)
    if not any(roster.periods for roster in intake.rosters.values()):
        raise InputError(str(path), "it has no periods", "Give it the columns name, start and end.")


def _store(
    writer: Writer, intake: Intake, language: str | None, options: LoadOptions, progress: Progress
) -> LoadReport:
    graph, corpus, spool = writer.graph, writer.corpus, intake.spool
    progress("Working out who is who", 0, None)
    state: Row = next((row["corpus"] for row in graph.read("load/corpus", key=key(corpus))), {})
    language = corpus_language(language, state.get("language"), intake.languages, intake.sample)
    before = {
        row["id"]: ROSTER_JSON.validate_json(row["records"]) for row in _stored(writer, "stored_rosters")
    }
    rosters = with_files(before, intake.rosters)
    roster = [record for each in rosters.values() for record in each]
    plan = Plan(options.on_conflict, intake.latest, intake.tables)
    plan.make(spool, _stored(writer, "stored_debates"))
    cast = Cast(roster, lambda: (debate.parts for debate in spool.planned()), language)
    people = people_of(corpus, cast, roster)
    changes = Changes(graph, corpus, spool, cast)
    properties = {
        "language": language,
        "periods": cast.calendar.in_order(),
        "attributes": people.attributes,
        "people_digest": digest(repr(people)),
    }
    changed = bool(
        plan.counts.keys() - {"unchanged", "kept"}
        or rosters != before
        or state.get("loading")
        or any(state.get(name) != value for name, value in properties.items())
        or changes.any()
    )
    if options.dry_run:
        totals = changes.totals_without_writing(progress)
    elif changed:
        writer.begin()
        writer.rosters(before, rosters)
        writer.people(people, renamings(corpus, cast, spool.planned()) if state else [])
        writer.debates(changes.batches(progress))
        writer.withdraw(plan.withdrawn)
        progress("Indexing for search", 0, None)
        totals = Totals(speakers=len(cast.latest), **graph.read("load/totals", prefix=key(corpus))[0])
        writer.finish(properties | totals.model_dump())
    else:
        totals = Totals.model_validate(state)
    return LoadReport(
        **totals.model_dump(),
        corpus=corpus,
        language=language,
        other_languages={code: count for code, count in intake.languages.most_common() if code != language},
        dry_run=options.dry_run,
        changed=changed,
        read=list(intake.read.values()),
        skipped=intake.skipped,
        left_out=intake.left_out,
        debate_counts=plan.counts,
        replaced=plan.replaced,
        replaced_rosters=sorted(old.name for origin, old in before.items() if rosters.get(origin) != old),
        unresolved=cast.unresolved(),
        ambiguous=cast.ambiguous(),
        namesakes=cast.namesakes(),
    )


def _stored(writer: Writer, statement: str) -> Iterator[Row]:
    return writer.graph.stream(f"load/{statement}", prefix=key(writer.corpus))
