"""Tables and networks for other tools."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from mavenrank.cli import selecting as option
from mavenrank.cli.common import AsJson, CorpusName, reading, report
from mavenrank.cli.console import tell
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Analysed
from mavenrank.questions.debates.interruptions import Arrows, interruption_graph
from mavenrank.questions.debates.links import Kind, View
from mavenrank.questions.exports.columns import Dataset
from mavenrank.questions.exports.datasets import refuse_filters
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.rankings.similarity import similarity_network
from mavenrank.questions.scope import Reader
from mavenrank.questions.selection import Selection
from mavenrank.questions.suggestions import not_found
from mavenrank.render.data_files import DataFormat, write_table
from mavenrank.render.networks import Network, NetworkFormat, write_network
from mavenrank.render.replacing import replacing

app = typer.Typer()
PANEL = "Other tools"
SIMILARITY, ARROWS = "similarity", "interruption-network"
_MOST = 10**9
_SUBJECTS = [*Dataset, SIMILARITY, ARROWS]
Format = TypeVar("Format", DataFormat, NetworkFormat)


class Exported(Analysed):
    file: Path
    rows: int | None = None
    nodes: int | None = None
    edges: int | None = None


def _of(panel: str, text: str, **options: Any) -> Any:
    return typer.Option(help=text, rich_help_panel=f"For {panel}", **options)


@app.command(rich_help_panel=PANEL)
def export(
    what: Annotated[str, typer.Argument(help=f"One of {', '.join(_SUBJECTS)}.")],
    corpus: CorpusName = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", help="A file, whose ending tells the format, or a folder.")
    ] = Path(),
    file_format: Annotated[
        str | None,
        typer.Option(
            "--format", help="csv (default) or parquet; for networks graphml (default), gexf or json."
        ),
    ] = None,
    topic: option.OnTopic = None,
    period: Annotated[str | None, typer.Option(help="By default all, but for similarity the last.")] = None,
    debate: option.InDebate = None,
    since: option.Since = None,
    until: option.Until = None,
    granularity: Annotated[
        Granularity | None, _of(SIMILARITY, "The nodes: speech (documents, the default) or speaker.")
    ] = None,
    top_nodes: Annotated[
        int | None, _of(SIMILARITY, "Only those that score best.", min=1, max=_MOST, metavar="N")
    ] = None,
    top_edges: Annotated[
        int | None, _of(SIMILARITY, "Only the strongest.", min=1, max=_MOST, metavar="N")
    ] = None,
    by: Annotated[str | None, _of(ARROWS, "The nodes: speaker (default), party, or an attribute.")] = None,
    kind: Annotated[Kind | None, _of(ARROWS, "What the arrows stand for.")] = None,
    speaker: Annotated[str | None, _of(ARROWS, "Only arrows from or to this speaker.")] = None,
    min_count: Annotated[int | None, _of(ARROWS, "Leave out thinner arrows.", min=1)] = None,
    as_json: AsJson = False,
) -> None:
    """Write a table (CSV, Parquet) or a network (GraphML, GEXF, node-link JSON) to a file."""
    if what not in _SUBJECTS:
        raise not_found("export", what, _SUBJECTS, f"Choose from {', '.join(_SUBJECTS)}.")
    selection = Selection(debate, topic, period, since, until)
    thinning = {"granularity": granularity, "top_nodes": top_nodes, "top_edges": top_edges}
    viewing = {"by": by, "kind": kind, "speaker": speaker, "min_count": min_count}
    allowed = {SIMILARITY: ["topic", "period", *thinning], ARROWS: [*vars(selection), *viewing]}
    refuse_filters(what, vars(selection) | thinning | viewing, allowed.get(what, vars(selection)))
    if what == SIMILARITY and not topic:
        raise InvalidRequestError("Each topic has its own similarity network.", "Name one with --topic.")
    with reading(corpus) as reader:
        name = f"{reader.name}-{what}"
        if what in allowed:
            path, network_format = _destination(output, name, file_format, NetworkFormat)
            given: dict[str, Any] = {
                name: value for name, value in (thinning | viewing).items() if value is not None
            }
            done = _export_network(path, network_format, _network(reader, what, selection, **given))
        else:
            path, data_format = _destination(output, name, file_format, DataFormat)
            with replacing(path) as file:
                written = reader.ask(write_table, file, data_format, Dataset(what), selection)
            done = Exported(file=path, **dict(written))
    report(done, as_json, _show)


def _destination(output: Path, name: str, wanted: str | None, formats: type[Format]) -> tuple[Path, Format]:
    ending = "" if output.is_dir() else output.suffix.lower().removeprefix(".")
    chosen = (wanted or ending or next(iter(formats))).lower()
    if chosen not in list(formats):
        raise InvalidRequestError(f"{name} has no format {chosen!r}.", f"Choose from {', '.join(formats)}.")
    if ending != chosen and ending in [*DataFormat, *NetworkFormat]:
        raise InvalidRequestError(
            f"The name {output.name!r} does not fit --format {chosen}.", "Give one only."
        )
    return output / f"{name}.{chosen}" if output.is_dir() else output, formats(chosen)


def _network(reader: Reader, what: str, selection: Selection, min_count: int = 1, **options: Any) -> Network:
    if what == SIMILARITY:
        return reader.ask(similarity_network, selection.topic or "", selection.period, **options)
    return reader.ask(interruption_graph, View(selection, **options), min_count)


def _export_network(path: Path, network_format: NetworkFormat, network: Network) -> Exported:
    with replacing(path) as file:
        write_network(network, file, network_format)
    edges, stale = (network.items, False) if isinstance(network, Arrows) else (network.edges, network.stale)
    return Exported(file=path, nodes=len(network.nodes), edges=len(edges), notes=network.notes, stale=stale)


def _show(done: Exported) -> None:
    counts = ((name, getattr(done, name)) for name in ("rows", "nodes", "edges"))
    tell(f"Wrote {done.file} ({', '.join(f'{name}: {n:,}' for name, n in counts if n is not None)}).")
