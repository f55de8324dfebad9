"""A load: read everything, decide what changes and who is who, then write."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from mavenrank_cypher.errors import CorpusBusyError
from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import checked_corpus_name, key
from mavenrank_cypher.lock import writer_lock
from mavenrank_cypher.schema import ensure_schema
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.text import checked_encoding
from mavenrank_loaders.identity.attribution import WhoIsWho
from mavenrank_loaders.progress import Progress, silent
from mavenrank_loaders.read.inputs import Inputs
from mavenrank_loaders.read.intake import Intake
from mavenrank_loaders.read.language import checked_language
from mavenrank_loaders.read.read_ahead import reading_ahead
from mavenrank_loaders.read.secret import store_pseudonyms
from mavenrank_loaders.read.staging import open_staging
from mavenrank_loaders.reading import ReadOptions
from mavenrank_loaders.reconcile import outcome
from mavenrank_loaders.reconcile.conflicts import Ask, refuse
from mavenrank_loaders.reconcile.corpus_language import corpus_language
from mavenrank_loaders.reconcile.plan import LoadPlan
from mavenrank_loaders.registry import named_format
from mavenrank_loaders.report import LoadReport, Totals, UnloadReport
from mavenrank_loaders.storage.sources import stored_sources
from mavenrank_loaders.write.attributes import attribute_lists, unreviewed_notes, withdrawn
from mavenrank_loaders.write.batches import Changes
from mavenrank_loaders.write.colleagues import held_speakers
from mavenrank_loaders.write.full_text import update_full_text
from mavenrank_loaders.write.overview import overview, readings, stored_unranked
from mavenrank_loaders.write.speakers import people_of, renamings
from mavenrank_loaders.write.writer import LoadWriter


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
    encoding: str | None = None
    clean: bool | None = None
    attributes: tuple[str, ...] = ()
    full_text: bool = False
    """Whether to build Neo4j's full-text index, if it is missing, and wait for it."""
    processes: int = 1
    """That read files. Further ones import the main script, which must then guard its work."""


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
    encoding = checked_encoding(options.encoding) if options.encoding else None
    reading = ReadOptions(
        options.columns,
        options.date_order,
        options.include_unspoken,
        encoding,
        options.clean,
        attributes=options.attributes,
    )
    for may_skip in (not options.dry_run, False):
        with open_staging() as staging:
            intake = Intake(stored_sources(graph, corpus), may_skip)
            inputs = Inputs(
                staging, reading, store_pseudonyms(graph, may_write=not options.dry_run), intake=intake
            )
            with reading_ahead(options.processes, intake.settled_places()) as ahead:
                inputs.take(paths, forced, progress, ahead)
            inputs.require_records(paths)
            if options.periods:
                _take_periods(inputs, options.periods)
            if not options.dry_run:
                ensure_schema(graph)
            with nullcontext(lambda: None) if options.dry_run else writer_lock(graph, corpus) as ping:
                plan = LoadPlan.of(graph, corpus, staging)
                # Another command may have changed the corpus while this one was reading.
                if not intake.unread or plan.stored_sources == intake.known:
                    plan.take(intake, inputs.rosters, options.on_conflict)
                    report = _store(
                        LoadWriter(graph, corpus, ping), plan, inputs, language, options, progress
                    )
                    break
    return report.model_copy(update=outcome.of_load(corpus, plan, intake, report.notes))


def unload(graph: Graph, corpus: str, source_ids: Sequence[str], progress: Progress = silent) -> UnloadReport:
    """Take out all that only these sources gave the corpus. If this is cut short, do it again."""
    with open_staging() as staging, writer_lock(graph, checked_corpus_name(corpus)) as ping:
        plan = LoadPlan.of(graph, corpus, staging)
        if not plan.sources.keys() >= set(source_ids):
            raise CorpusBusyError(f"Another command has changed the corpus {corpus!r}.", "Try again.")
        sources = [plan.stored_sources[name] for name in source_ids]
        staying = plan.remove(source_ids)
        inputs = Inputs(staging, ReadOptions(), store_pseudonyms(graph))
        report = _store(LoadWriter(graph, corpus, ping), plan, inputs, None, LoadOptions(), progress)
        if not report.speeches:
            # Nothing is left to analyse, so no later analysis would take the place of this one.
            graph.write_in_batches("drop/results", prefix=key(corpus))
    notes = outcome.of_unload(corpus, sources, staying, changed=report.changed and report.speeches > 0)
    return UnloadReport(
        **report.model_dump(include={"corpus", *Totals.model_fields}),
        unloaded=[each.name for each in sources],
        notes=notes,
    )


def _take_periods(inputs: Inputs, path: Path) -> None:
    inputs.options = ReadOptions(date_order=inputs.options.date_order, encoding=inputs.options.encoding)
    inputs.take([path], named_format("periods"), silent)
    if not any(roster.periods for roster in inputs.rosters.values()):
        raise InputError(str(path), "it has no periods", "Give it the columns name, start and end.")


def _store(
    writer: LoadWriter,
    plan: LoadPlan,
    inputs: Inputs,
    language: str | None,
    options: LoadOptions,
    progress: Progress,
) -> LoadReport:
    graph, corpus, staging = writer.graph, writer.corpus, inputs.staging
    progress("Working out who is who", 0, None)
    state: Row = next((row["corpus"] for row in graph.read("load/corpus", key=key(corpus))), {})
    plan.close()
    before, rosters = plan.stored_rosters, plan.rosters.rosters
    roster = [record for each in rosters.values() for record in each]
    spoken = corpus_language(graph, corpus, plan.debates, staging, state, language, inputs.languages)
    language, held = spoken.code, held_speakers(graph, corpus)
    who_is_who = WhoIsWho(roster, lambda: (debate.summaries for debate in plan.debates), language, held)
    people = people_of(corpus, who_is_who, roster, withdrawn(state, options.attributes))
    # These change no result, so they leave an analysis current.
    choices = {
        "language_basis": spoken.basis,
        **attribute_lists(state, people.attributes, options.attributes),
    }
    changes = Changes(graph, corpus, staging, who_is_who, plan.debates, plan.withdrawn, plan.retired)
    properties = {
        "language": language,
        "periods": who_is_who.calendar.in_order(),
        "attributes": people.attributes,
        "people_digest": people.digest(),
    }
    changed = bool(
        {*roster} != {record for each in before.values() for record in each}
        or state.get("loading")
        or any(state.get(name) != value for name, value in properties.items())
        or changes.any()
    )
    if options.dry_run:
        totals, unranked = changes.totals_without_writing(progress)
    elif changed:
        meanwhile = plan.sources_meanwhile()
        writer.begin(
            writer.source_step(plan.stored_sources, meanwhile),
            writer.roster_step(before, rosters),
            ("load/choices", {"key": key(corpus), "choices": choices | {"language": language}}),
        )
        writer.people(people, renamings(corpus, who_is_who, plan.debates) if state else [])
        writer.debates(changes.batches(progress))
        writer.provenance(plan.reattributed)
        totals = Totals(speakers=len(who_is_who.latest), **graph.read("load/totals", prefix=key(corpus))[0])
        writer.finish(properties | totals.model_dump(), writer.source_step(meanwhile, plan.sources))
    else:
        if plan.sources != plan.stored_sources or plan.reattributed or rosters != before:
            steps = writer.source_step(plan.stored_sources, plan.sources), writer.roster_step(before, rosters)
            writer.note(plan.reattributed, *steps)
        totals = Totals.model_validate(state)
    if not options.dry_run:
        graph.write("load/choices", key=key(corpus), choices=choices)
        unranked = stored_unranked(graph, corpus)
        writer.ping()
        update_full_text(graph, corpus, language, progress, create=options.full_text)
    return LoadReport(
        **totals.model_dump(),
        corpus=corpus,
        language=language,
        other_languages={code: count for code, count in inputs.languages.most_common() if code != language},
        dry_run=options.dry_run,
        changed=changed,
        read=list(inputs.read.values()),
        skipped=inputs.skipped,
        left_out=inputs.left_out,
        words=inputs.words,
        debate_counts=plan.counts,
        replaced=plan.replaced,
        replaced_rosters=sorted(
            old.name for origin, old in before.items() if not {*old} <= {*rosters.get(origin, ())}
        ),
        understood=readings(inputs.understood),
        attributes=people.attributes,
        notes=unreviewed_notes(corpus, choices),
        **overview(who_is_who, unranked),
    )
