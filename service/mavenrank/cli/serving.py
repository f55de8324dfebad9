"""Serving from the command line, which `serve`, `run` and `demo` share."""

from collections.abc import Callable
from importlib import import_module
from typing import Annotated

import typer

from mavenrank import limits
from mavenrank.cli.common import connect
from mavenrank.cli.console import say, tell
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings
from mavenrank_loaders.stored import unreviewed_notes

Host = Annotated[str, typer.Option(help="Off loopback it needs MAVENRANK_TOKEN or --public.")]
Port = Annotated[
    int | None, typer.Option(min=0, max=65535, help="By default 8000, or a free one if that is taken.")
]
Public = Annotated[
    bool, typer.Option("--public", help="Let anyone who can reach the address read every corpus.")
]
_SLOW_TO_IMPORT = (
    "mavenrank.questions.rankings.fresh_scores",
    "mavenrank.words.facts",
    "mavenrank.words.terms",
    "mavenrank.words.spelling",
    "mavenrank.analysis.statistics.log_odds",
    "mavenrank.analysis.statistics.take_offs",
    "mavenrank.analysis.statistics.regression",
    "mavenrank.analysis.statistics.rate_ratios",
)


class Service:
    """The service, whose address is checked at once so that a mistake shows before a long analysis."""

    def __init__(self, host: str, port: int | None, public: bool) -> None:
        from mavenrank.api.access import Access
        from mavenrank.api.server import listen

        self._access = Access.from_environment(host, public)
        self._port = port
        listen(host, port).close()

    def run(self, corpus: str | None = None, meanwhile: Callable[[], None] = lambda: None) -> None:
        """Serve until interrupted, and do the work of `meanwhile` besides."""
        from mavenrank.api import server
        from mavenrank.api.app import create_app

        # Otherwise the first cloud, evaluation or rate would wait for these.
        for module in _SLOW_TO_IMPORT:
            import_module(module)
        settings = Settings.from_environment()

        def ready(address: str) -> None:
            tell()
            tell(f"Explorer       {address}/{f'#/{corpus}' if corpus else ''}", "bold")
            tell(f"REST           {address}/api/v1/corpora{f'/{corpus}/topics' if corpus else ''}")
            tell(f"API docs       {address}/docs")
            if not settings.neo4j_uri:
                browser = ManagedServer(settings).status().browser
                tell(f"Neo4j Browser  {browser} (login: `mavenrank db status`)")
            say("Press Ctrl-C to stop serving.")

        with connect(limits.QUERY_SECONDS) as graph:
            for stored in (row["corpus"] for row in graph.read("read/corpora")):
                for note in unreviewed_notes(stored["name"], stored):
                    say(note, "yellow")
            app = create_app(graph, settings, self._access)
            server.run(app, server.listen(self._access.host, self._port), ready, meanwhile)
