"""What makes a method a question: its arguments are checked, and routes and commands are made from it."""

import datetime as dt
import inspect
import traceback
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, wraps
from numbers import Integral
from types import NoneType, UnionType
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar, cast, get_args, get_origin

from pydantic import Field, TypeAdapter, ValidationError

from mavenrank.corpus.options import Option
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Answer
from mavenrank.questions.choices import Choices
from mavenrank.questions.scope import Reader, Scope
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Function = TypeVar("Function", bound=Callable[..., Any])
LARGEST = 10**9
"""Of any whole number. It is also what `limit=None` stands for."""


class ClashingOptionsError(InvalidRequestError):
    """Options that do not go together. The command line treats it as any wrong option."""


class Connection:
    """What the families of questions share."""

    def __init__(self, graph: Graph, name: str, settings: Settings, *, warn: bool = True) -> None:
        self.name = name
        self._graph = graph
        self._settings = settings
        self._reader = Reader(graph, name, settings.home)
        self._warn = warn

    def _ask(
        self,
        read: Callable[Concatenate[Scope, Arguments], Result],
        /,
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        answer = self._reader.ask(read, *arguments, **options)
        if isinstance(answer, Answer):
            self._heed(answer.notes)
        return answer

    def _heed(self, notes: list[str]) -> None:
        for note in notes if self._warn else ():
            warnings.warn(note, stacklevel=_callers_level())


@dataclass
class Argument:
    """A parameter of a question."""

    parameter: inspect.Parameter
    annotation: Any
    option: Option

    @property
    def kind(self) -> Any:
        """The type of its value, without the None that stands for leaving it out."""
        if isinstance(self.annotation, UnionType):
            return next(each for each in get_args(self.annotation) if each is not NoneType)
        return self.annotation

    def checked(self, value: object) -> object:
        name = self.parameter.name
        if value is None and name == "limit":
            return LARGEST
        if value is None and self.parameter.default is not self.parameter.empty:
            return self.parameter.default
        try:
            return self._adapter.validate_python(_as_typed(value, self.kind))
        except ValidationError as error:
            remedy = "Write a date like 2025-06-04" if self.kind is dt.date else error.errors()[0]["msg"]
            raise InvalidRequestError(f"`{name}` cannot be {value!r:.100}.", f"{remedy}.") from None

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        rule = {int: Field(ge=self.option.least, le=LARGEST), dt.date: Field(strict=True)}.get(self.kind)
        kind: Any = Annotated[self.kind, rule]
        return TypeAdapter(kind)


def arguments_of(method: Callable[..., Any]) -> dict[str, Argument]:
    """The parameters that REST and the command line offer too."""
    parameters = inspect.signature(inspect.unwrap(method)).parameters.values()
    return {
        each.name: Argument(each, *get_args(each.annotation))
        for each in parameters
        if get_origin(each.annotation) is Annotated
    }


def question(method: Function) -> Function:
    """Lets a method take what people type, such as 106 for a period and text for a date or a choice."""
    signature, arguments = inspect.signature(method), arguments_of(method)

    @wraps(method)
    def ask(*positional: object, **keywords: object) -> Any:
        given = signature.bind(*positional, **keywords).arguments
        checked = {name: each.checked(given[name]) for name, each in arguments.items() if name in given}
        answer = method(**given | checked)
        if not isinstance(answer, Answer):
            return answer
        chosen = {
            name: value
            for name, value in checked.items()
            if value not in (arguments[name].parameter.default, [], "") and name not in ("limit", "offset")
        }
        return answer.asked_with(Choices(chosen))

    # `help` should show plain types.
    plain = {name: each.parameter.replace(annotation=each.annotation) for name, each in arguments.items()}
    return cast(Function, signed(ask, (signature.parameters | plain).values(), signature.return_annotation))


def signed(function: Function, parameters: Iterable[inspect.Parameter], returns: Any = None) -> Function:
    """Gives a function the signature by which FastAPI and Typer will call it."""
    function.__dict__["__signature__"] = signature = inspect.Signature(
        list(parameters), return_annotation=returns
    )
    function.__annotations__ = {name: each.annotation for name, each in signature.parameters.items()}
    return function


def keyword(name: str, annotation: Any, default: Any = inspect.Parameter.empty) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _as_typed(value: object, kind: Any) -> object:
    if kind == list[str]:
        several = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
        return [_as_typed(each, str) for each in several]
    if kind is str and isinstance(value, Integral):
        return str(value)
    if kind is dt.date:
        with suppress(ValueError):
            return dt.datetime.fromisoformat(str(value)).date()
    return value


def _callers_level() -> int:
    """Finds the stack level of the user's own line, at which a warning should point."""
    modules = (
        frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_stack(inspect.currentframe())
    )
    return next((level for level, name in enumerate(modules) if not name.startswith("mavenrank.")), 1)
