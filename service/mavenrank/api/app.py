"""The application, put together."""

from functools import lru_cache, partial
from importlib.metadata import version

from fastapi import Depends, FastAPI, Request
from fastapi_offline import FastAPIOffline

from mavenrank import limits
from mavenrank.api import problems
from mavenrank.api.access import Access, Gate
from mavenrank.api.deadline import Deadline
from mavenrank.api.parameters import refuse_ignored
from mavenrank.api.routes import ROUTERS
from mavenrank.corpus import Corpus
from mavenrank.settings import Settings
from mavenrank.web.site import mount_explorer
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.wording import JSON_WORDING, for_readers, for_rest


async def _choose_wording(request: Request) -> None:
    """Words this request's messages for a page's readers where the explorer asks, and else for REST."""
    JSON_WORDING.set(for_readers if request.headers.get("MavenRank-Wording") == "readers" else for_rest)


def create_app(
    graph: Graph,
    settings: Settings,
    access: Access | None = None,
    request_seconds: float = limits.REQUEST_SECONDS,
) -> FastAPI:
    """Put the application together. The caller opens and closes the graph."""
    app = FastAPIOffline(
        title="MavenRank",
        summary="Who leads the debate on each topic, and who interrupts whom about what.",
        version=version("mavenrank"),
        redoc_url=None,
        # Otherwise the page sends our address to an outside validator.
        swagger_ui_parameters={"validatorUrl": None},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.graph = graph
    app.state.access = access = access or Access()
    app.state.corpus = lru_cache(maxsize=256)(partial(Corpus, graph, settings=settings, warn=False))
    problems.handle_errors(app)
    checks = [Depends(_choose_wording), Depends(refuse_ignored)]
    for router in ROUTERS:
        app.include_router(router, prefix="/api/v1", responses=problems.RESPONSES, dependencies=checks)
    mount_explorer(app)
    app.add_middleware(Deadline, seconds=request_seconds)
    app.add_middleware(Gate, access=access)
    return app
