import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import IO, Annotated, Any

from fastapi import Query, Response
from fastapi.responses import StreamingResponse

from mavenrank import limits
from mavenrank.api.parameters import Corpus, Period, corpus_router
from mavenrank.api.routes.networks import TopEdges, TopNodes, in_turn
from mavenrank.api.selecting import MinCount, SearchedViewing, Selecting
from mavenrank.questions.answers import Answer
from mavenrank.questions.debates.interruptions import interruption_graph
from mavenrank.questions.exports.columns import Dataset
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.rankings.similarity import similarity_network
from mavenrank.render.data_files import DataFormat, write_table
from mavenrank.render.networks import Network, NetworkFormat, write_network

router = corpus_router("Exports")
NetworkKind = Annotated[NetworkFormat, Query(alias="format")]
_CHUNK_BYTES = 1 << 20


def _described(formats: type[DataFormat] | type[NetworkFormat]) -> dict[str, Any]:
    notes = {"description": "Caveats, such as that the results are stale.", "schema": {"type": "string"}}
    answer = {"content": {each.media_type: {} for each in formats}, "headers": {"MavenRank-Notes": notes}}
    return {"response_class": Response, "responses": {200: answer}}


@router.get("/export/similarity", **_described(NetworkFormat))
async def export_similarity(
    reader: Corpus,
    topic: Annotated[str, Query(max_length=limits.TEXT_CHARACTERS, description="An id or a name.")],
    period: Period = None,
    granularity: Granularity = Granularity.SPEECH,
    top_nodes: TopNodes = None,
    top_edges: TopEdges = None,
    file_format: NetworkKind = NetworkFormat.GRAPHML,
) -> Response:
    """The graph on which a topic was scored."""
    return await _network(
        f"{reader.name}-similarity",
        file_format,
        lambda: reader.ask(similarity_network, topic, period, granularity, top_nodes, top_edges),
    )


@router.get("/export/interruption-network", **_described(NetworkFormat))
async def export_interruption_network(
    reader: Corpus,
    view: SearchedViewing,
    min_count: MinCount = 1,
    file_format: NetworkKind = NetworkFormat.GRAPHML,
) -> Response:
    """Who interrupts whom, or replies to whom."""
    name = f"{reader.name}-interruption-network"
    return await _network(name, file_format, lambda: reader.ask(interruption_graph, view, min_count))


@router.get("/export/{table}", **_described(DataFormat))
async def export_table(
    reader: Corpus,
    table: Dataset,
    selection: Selecting,
    file_format: Annotated[DataFormat, Query(alias="format")] = DataFormat.CSV,
) -> Response:
    """A whole table. Rankings take `topic` and `period`, seats `period`, speakers and topics no filter."""
    return await _download(
        f"{reader.name}-{table}",
        file_format,
        lambda file: reader.ask(write_table, file, file_format, table, selection, limits.EXPORT_ROWS),
    )


async def _network(name: str, file_format: NetworkFormat, read: Callable[[], Network]) -> Response:
    def write(file: IO[bytes]) -> Answer:
        network = read()
        write_network(network, file, file_format)
        return network

    return await _download(name, file_format, write)


async def _download(
    name: str, file_format: DataFormat | NetworkFormat, write: Callable[[IO[bytes]], Answer]
) -> Response:
    """The file is finished on disk first, so a failure is an error and never half a table."""

    def written() -> tuple[IO[bytes], list[str]]:
        with ExitStack() as on_failure:
            file = on_failure.enter_context(tempfile.TemporaryFile())
            notes = write(file).notes
            on_failure.pop_all()
        return file, notes

    file, notes = await in_turn(written)
    # By now the corpus was found, so its name is safe in a header.
    headers = {
        "Content-Disposition": f'attachment; filename="{name}.{file_format}"',
        "Content-Length": str(file.tell()),
    }
    if notes:
        headers["MavenRank-Notes"] = " ".join(notes).encode("unicode_escape").decode()[:2000].strip()
    return StreamingResponse(_chunks(file), headers=headers, media_type=file_format.media_type)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
