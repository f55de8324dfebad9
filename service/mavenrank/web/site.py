"""Serving the explorer's files."""

import mimetypes

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from mavenrank.web import POLICY, STATIC

# Without no-cache, a browser would mix old and new modules after an upgrade.
_HEADERS = {"Content-Security-Policy": "; ".join(POLICY), "Cache-Control": "no-cache"}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def mount_explorer(app: FastAPI) -> None:
    # Windows may know .js as plain text, which browsers do not run as a module.
    mimetypes.add_type("text/javascript", ".js")

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def explorer() -> Response:
        return FileResponse(STATIC / "index.html", headers=_HEADERS)

    app.mount("/static", _Files(directory=STATIC))
