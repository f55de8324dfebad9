"""Tables and figures as responses."""

from typing import Annotated, Any

from fastapi import Query, Response

from mavenrank.render.figures import FigureFormat
from mavenrank.render.tables import Table, TableFormat, render

TableKind = Annotated[TableFormat, Query(alias="format")]
FigureKind = Annotated[FigureFormat, Query(alias="format")]


def _described(formats: type[TableFormat] | type[FigureFormat]) -> dict[str, Any]:
    return {
        "response_class": Response,
        "responses": {200: {"content": {each.media_type: {} for each in formats}}},
    }


TABLE_ROUTE = _described(TableFormat)
FIGURE_ROUTE = _described(FigureFormat)


def table_response(name: str, table: Table, kind: TableFormat) -> Response:
    """`name` is ours, never a user's."""
    headers = {"Content-Disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(render(table, kind), headers=headers, media_type=kind.media_type)
