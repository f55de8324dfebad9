"""The options and the report of a load, which `load` and `run` share."""

import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from mavenrank.cli.console import pausing_bars, say, tell
from mavenrank.corpus.asking import keyword, signed
from mavenrank.errors import InvalidRequestError
from mavenrank_cypher.wording import for_command_line
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.report import Doubt, LoadReport
from mavenrank_loaders.store.parts import OnConflict

_SHOWN = 15

Paths = Annotated[list[Path], typer.Argument(help="Files, folders and archives of records and rosters.")]
_OPTIONS = {
    "format": Annotated[str | None, typer.Option(help="By default recognised from the content.")],
    "language": Annotated[str | None, typer.Option(help="Such as en. By default the format's, or detected.")],
    "periods": Annotated[Path | None, typer.Option(help="A table with the columns name, start and end.")],
    "columns": Annotated[
        list[str] | None, typer.Option("--column", help="Which column of a table is which: speaker=NAME.")
    ],
    "date_order": Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="How to read 01/02/2024.")],
    "encoding": Annotated[
        str | None, typer.Option(help="Of text files, such as windows-1250. By default it is detected.")
    ],
    "clean": Annotated[
        bool | None,
        typer.Option(
            "--clean/--no-clean",
            help="Remove quotations, signatures and addresses. By default, from mail and forums alone.",
        ),
    ],
    "unspoken": Annotated[
        bool | None,
        typer.Option("--include-unspoken", help="Keep statements that were inserted and never spoken."),
    ],
    "on_conflict": Annotated[
        Literal["replace", "add"] | None,
        typer.Option(help="What to do when a table disagrees with a stored one. By default it asks."),
    ],
}


def with_load_options(command: Callable[..., None]) -> Callable[..., None]:
    """Fills a command's `**options` with those of the options above that are given, for `Corpus.load`."""

    def run(columns: list[str] | None, on_conflict: OnConflict | None, **given: Any) -> None:
        given = {name: value for name, value in given.items() if value is not None}
        command(columns=_column_names(columns), on_conflict=on_conflict or _ask_about, **given)

    *own, _ = inspect.signature(command).parameters.values()
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    return signed(run, [*own, *(keyword(name, option, None) for name, option in _OPTIONS.items())])


def _column_names(options: list[str] | None) -> dict[str, str]:
    for option in options or []:
        if "=" not in option:
            raise InvalidRequestError(
                f"--column {option} has no '='.", "Write it like --column speaker=NAME."
            )
    return {
        ours.strip().lower(): theirs for ours, _, theirs in (each.partition("=") for each in options or [])
    }


def _ask_about(conflict: ConflictError) -> OnConflict:
    if sys.stdin.isatty():
        with pausing_bars():
            say(conflict.cause)
            answer = typer.prompt("For all such debates: replace, add or stop?", "stop", err=True).lower()
        if answer in ("replace", "add"):
            return "add" if answer == "add" else "replace"
    raise conflict


def show_load(report: LoadReport) -> None:
    verb = "would have" if report.dry_run else "has"
    replies = f", {report.replies:,} replies" if report.replies else ""
    tell(
        f"The corpus {report.corpus} {verb} {report.speakers:,} speakers, {report.speeches:,} speeches, "
        f"{report.documents:,} documents, {report.debates:,} debates{replies} "
        f"and {report.interruptions:,} interruptions.",
        "bold",
    )
    tell(f"Language: {report.language or 'not known until there are speeches'}")
    if report.other_languages:
        others = ", ".join(f"{code} {count:,}" for code, count in report.other_languages.items())
        tell(f"Speeches in other languages, which get that stemmer too: {others}")
    for read in report.read:
        counts = {"files": read.files, "speeches": read.speeches, "roster entries": read.roster_entries}
        tell(f"Read as {read.format}: {_counts(counts)}")
    if report.debate_counts:
        tell(f"Debates: {_counts(report.debate_counts).replace('kept', 'kept, as the input is older')}")
    _section("Changed debates", [f"{each.change}: {each.title} ({each.id})" for each in report.replaced])
    _section("Changed rosters", report.replaced_rosters)
    _section("Skipped", [f"{each.file}: {for_command_line(each.reason)}" for each in report.skipped])
    _section(
        "Left out", [f"{for_command_line(reason)}: {count:,}" for reason, count in report.left_out.items()]
    )
    _section("Not in a roster, so kept as speakers of their own", [*map(_doubt, report.unresolved)])
    _section("Ambiguous, so credited to nobody", [*map(_doubt, report.ambiguous)])
    _section("One name, taken for several people", [*map(_doubt, report.namesakes)])
    if report.ambiguous or report.unresolved or report.namesakes:
        tell("To settle a name, load a table with the columns alias and speaker.")
    if report.dry_run:
        tell("This was a dry run: nothing was written.")
    elif not report.changed:
        tell("Nothing changed.")


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(
        f"{count:,} {'file' if (name, count) == ('files', 1) else name}"
        for name, count in counts.items()
        if count
    )


def _section(title: str, lines: list[str]) -> None:
    if lines:
        tell(f"{title}:")
    for line in lines[:_SHOWN]:
        tell(f"  {line}")
    if len(lines) > _SHOWN:
        tell(f"  and {len(lines) - _SHOWN:,} more, which --json lists")


def _doubt(doubt: Doubt) -> str:
    marks = ", ".join(filter(None, (doubt.party, doubt.seat, doubt.source_id)))
    choices = f"; may be {' or '.join(doubt.candidates)}" if doubt.candidates else ""
    return f"{doubt.name}{f' ({marks})' if marks else ''}, speeches: {doubt.speeches:,}{choices}"
