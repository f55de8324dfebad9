"""Tables, figures and large files as responses."""

import asyncio
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import IO, Annotated, Any

from fastapi import Query, Response
from fastapi.responses import StreamingResponse

from mavenrank import limits
from mavenrank.corpus.asking import Result
from mavenrank.questions.answers import Answer
from mavenrank.render.data_files import DataFormat
from mavenrank.render.figures import FigureFormat
from mavenrank.render.networks import NetworkFormat
from mavenrank.render.tables import PrintedTable, TableFormat, render
from mavenrank_cypher.wording import for_json, joined

TableKind = Annotated[TableFormat, Query(alias="format")]
FigureKind = Annotated[FigureFormat, Query(alias="format")]
_CHUNK_BYTES = 1 << 20
_NOTES = {"description": "Caveats, such as that the results are stale.", "schema": {"type": "string"}}
_exporters = ThreadPoolExecutor(limits.EXPORTS_AT_ONCE, "export")


def _described(formats: Iterable[Any], **more: Any) -> dict[str, Any]:
    content: dict[str, Any] = {each.media_type: {} for each in formats}
    return {"response_class": Response, "responses": {200: {"content": content, **more}}}


TABLE_ROUTE = _described(TableFormat)
FIGURE_ROUTE = _described(FigureFormat)
DATA_ROUTE = _described(DataFormat, headers={"MavenRank-Notes": _NOTES})
NETWORK_ROUTE = _described(NetworkFormat, headers={"MavenRank-Notes": _NOTES})


def table_response(name: str, table: PrintedTable, kind: TableFormat) -> Response:
    """Send a table as a download. `name` is ours, never a user's."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(render(table, kind), headers=headers, media_type=kind.media_type)


async def in_turn(work: Callable[[], Result]) -> Result:
    """Queue a large answer for one of a few threads, so that such answers leave threads and memory free."""
    return await asyncio.wrap_future(_exporters.submit(work))


async def download(
    name: str, file_format: DataFormat | NetworkFormat, write: Callable[[IO[bytes]], Answer]
) -> Response:
    """Send a file once it is whole on disk, so that a failure is an error and never half a table."""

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
        headers["MavenRank-Notes"] = for_json(joined(notes)).encode("unicode_escape").decode()[:2000].strip()
    return StreamingResponse(_chunks(file), headers=headers, media_type=file_format.media_type)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
