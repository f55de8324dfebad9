"""Every error as `application/problem+json` (RFC 9457)."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import Response
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from mavenrank.errors import NotComputedError, NotFoundError
from mavenrank_cypher.errors import DatabaseUnavailableError, MavenRankError, SchemaVersionError
from mavenrank_cypher.wording import for_json

MEDIA_TYPE = "application/problem+json"
_STATUS: dict[type[MavenRankError], int] = {
    NotFoundError: 404,
    NotComputedError: 409,
    DatabaseUnavailableError: 503,
    SchemaVersionError: 503,
    MavenRankError: 422,
}
_MEANINGS = {
    401: "The service needs its token.",
    404: "No such thing. The detail suggests what was meant.",
    409: "Not computed yet. The detail names the command to run.",
    422: "A parameter is wrong, unknown or past a limit.",
    503: "Neo4j does not answer.",
}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    detail: str


RESPONSES: dict[int | str, dict[str, Any]] = {
    status: {"description": meaning, "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}
    for status, meaning in _MEANINGS.items()
}


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    text = detail.encode(errors="replace").decode()
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=text)
    return Response(body.model_dump_json(), status, headers, MEDIA_TYPE)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(MavenRankError)
    async def explained(request: Request, error: MavenRankError) -> Response:
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        return problem(status, for_json(error.message), {"Retry-After": "5"} if status == 503 else None)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        return problem(422, " ".join(f"{fault['loc'][1]}: {fault['msg']}." for fault in error.errors()))

    @app.exception_handler(HTTPException)
    async def refused(request: Request, error: HTTPException) -> Response:
        return problem(
            error.status_code, f"{error.detail}. /docs lists what this service offers.", error.headers
        )

    @app.exception_handler(Exception)
    async def unforeseen(request: Request, error: Exception) -> Response:
        return problem(500, "MavenRank failed. Its log has the details.")
