"""Routes made from the methods of `Corpus`, which give them their parameters, defaults and descriptions."""

import inspect
from collections.abc import Callable, Collection
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from pydantic import StringConstraints

from mavenrank import limits
from mavenrank.api.files import FIGURE_ROUTE, TABLE_ROUTE, FigureKind, TableKind, table_response
from mavenrank.corpus.asking import Argument, Function, arguments_of, keyword, signed
from mavenrank.render.figures import FigureFormat
from mavenrank.render.tables import PrintedTable, TableFormat

Method = Callable[..., Any]
Ask = partial
"""Asks a route's question with the request's parameters, and with any further keywords."""
REQUIRED = inspect.Parameter.empty
Text = Annotated[str, StringConstraints(max_length=limits.TEXT_CHARACTERS)]


class QuestionRouter:
    """The routes of one family of questions.

    A route leaves out the parameters named in `without`, or all but those in `only`. Other keywords
    replace the method's defaults.
    """

    def __init__(self, tag: str) -> None:
        self.routes = APIRouter(prefix="/corpora/{corpus}", tags=[tag])
        self.methods: list[Method] = []

    def question(self, path: str, method: Method, name: str = "", answer: Any = None, **changes: Any) -> None:
        """Serve the method's answer as JSON. `name` is the operation's, and `answer` narrows its type."""

        def endpoint(ask: Ask[Any]) -> Any:
            return ask()

        endpoint.__name__ = name or method.__name__
        model = answer or inspect.signature(method).return_annotation
        self.rendering(path, method, {"response_model": model}, **changes)(endpoint)

    def table(
        self,
        path: str,
        method: Method,
        name: str,
        build: Callable[[Any], PrintedTable],
        file: str,
        **changes: Any,
    ) -> None:
        """Serve the table that `build` makes of the method's answer, as a download called `file`."""

        def endpoint(ask: Ask[Any], file_format: TableKind = TableFormat.CSV) -> Response:
            return table_response(file, build(ask()), file_format)

        self.rendering(path, method, TABLE_ROUTE | {"name": name}, **changes)(endpoint)

    def figure(
        self, path: str, method: Method, name: str, draw: Callable[[Any, FigureFormat], bytes], **changes: Any
    ) -> None:
        """Serve the figure that `draw` makes of the method's answer."""

        def endpoint(ask: Ask[Any], file_format: FigureKind = FigureFormat.SVG) -> Response:
            return Response(draw(ask(), file_format), media_type=file_format.media_type)

        self.rendering(path, method, FIGURE_ROUTE | {"name": name}, **changes)(endpoint)

    def rendering(
        self, path: str, method: Method, described: dict[str, Any], **changes: Any
    ) -> Callable[[Function], Function]:
        """Serve a function that takes an `Ask` and parameters of its own. `described` is for OpenAPI."""

        def register(endpoint: Function) -> Function:
            signature = inspect.signature(endpoint)
            first, *own = signature.parameters.values()
            ask = first.replace(annotation=Annotated[Any, Depends(_asking(path, method, **changes))])
            signed(endpoint, [ask, *own], signature.return_annotation)
            self.methods.append(method)
            description = inspect.getdoc(endpoint) or inspect.getdoc(method)
            return self.routes.get(path, description=description, **described)(endpoint)

        return register


def _asking(
    path: str,
    method: Method,
    without: Collection[str] = (),
    only: Collection[str] = (),
    **defaults: Any,
) -> Callable[..., Any]:
    async def bind(request: Request, corpus: str, **given: Any) -> Ask[Any]:
        return partial(method, request.app.state.corpus(corpus), **given)

    parameters = [
        _parameter(path, argument, defaults.get(name, argument.parameter.default))
        for name, argument in arguments_of(method).items()
        if name not in without and (name in only or not only)
    ]
    return signed(
        bind, [keyword("request", Request), keyword("corpus", Annotated[Text, Path()]), *parameters]
    )


def _parameter(path: str, argument: Argument, default: Any) -> inspect.Parameter:
    name, option, kind = argument.parameter.name, argument.option, argument.kind
    rules: dict[str, Any] = {"description": option.help}
    annotation = kind
    if kind is int:
        rules |= {"ge": option.least, "le": option.most}
    elif kind is str:
        rules |= {"min_length": 1 if default is REQUIRED else None, "max_length": limits.TEXT_CHARACTERS}
    elif kind == list[str]:
        annotation, rules["max_length"] = list[Text], option.most
    if f"{{{name}}}" in path.replace(":path", ""):
        return keyword(name, Annotated[annotation, Path(**rules)])
    annotation = annotation | None if default is None else annotation
    return keyword(name, Annotated[annotation, Query(alias=option.rest_name, **rules)], default)
