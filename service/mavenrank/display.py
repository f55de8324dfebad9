"""Any answer as flat rows, as a DataFrame and in a notebook."""

from collections.abc import Iterable, Iterator
from enum import Enum
from functools import cache, singledispatch
from html import escape
from types import UnionType
from typing import TYPE_CHECKING, Any, ClassVar, Union, get_args, get_origin

from pydantic import BaseModel

if TYPE_CHECKING:
    import pandas as pd

Cells = dict[str, Any]
_SHOWN_CHARACTERS = 300


class Tabular(BaseModel):
    """An answer as a table: a row for each entry of the list that `rows_in` names, or else one row."""

    rows_in: ClassVar[str] = "items"

    def to_rows(self) -> list[Cells]:
        return [cells(item) for item in getattr(self, self.rows_in, [self])]

    def to_frame(self) -> "pd.DataFrame":
        """Make a DataFrame, with nested values as columns of their own, and caveats in `attrs["notes"]`."""
        import pandas as pd

        frame = pd.DataFrame(self.to_rows() or None, columns=self.column_names())
        frame.attrs["notes"] = list(getattr(self, "notes", []))
        return frame

    def column_names(self) -> list[str]:
        """Lists the columns, also where there are no rows."""
        if rows := self.to_rows():
            return list({name: None for row in rows for name in row})
        item = get_args(type(self).model_fields[self.rows_in].annotation)[0]
        return list(dict(_flat(_model(item), None, "")))

    def _repr_html_(self) -> str:
        notes = "".join(f"<p><small>{escape(note)}</small></p>" for note in getattr(self, "notes", []))
        # Jupyter would take users' dollar signs for mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore">{html_of(self)}{notes}</div>'


@singledispatch
def html_of(answer: Tabular) -> str:
    """Shows an answer's rows without empty columns. `render` registers those with a table or figure."""
    frame = answer.to_frame().dropna(axis="columns", how="all").drop(columns="notes", errors="ignore")
    shown = frame.astype(object).map(_abridged, na_action="ignore").where(frame.notna(), "")
    count = (
        f"<p>{len(frame):,} of {total:,}</p>" if (total := getattr(answer, "total", 0)) > len(frame) else ""
    )
    return (
        shown.to_html(index=False, border=0, max_rows=60) + count if len(frame) else "<p>Nothing to show.</p>"
    )


def cells(item: BaseModel, prefix: str = "") -> Cells:
    return dict(_flat(type(item), item, prefix))


def _flat(model: type[BaseModel] | None, value: Any, column: str) -> Iterator[tuple[str, Any]]:
    """Flattens a value into cells. A missing part keeps its columns, so they do not depend on the data."""
    parts: Iterable[tuple[str, type[BaseModel] | None, Any]]
    if model:
        parts = ((name, kind, getattr(value, name, None)) for name, kind in _fields(model))
    elif isinstance(value, dict):
        parts = ((str(name), None, each) for name, each in value.items())
    else:
        yield column, _text(value) if isinstance(value, list | Enum) else value
        return
    for name, kind, part in parts:
        own = column if model and name == "name" else f"{column}_{name.replace('-', '_')}"
        yield from _flat(kind, part, own if column else name)


@cache
def _fields(model: type[BaseModel]) -> list[tuple[str, type[BaseModel] | None]]:
    return [(name, _model(field.annotation)) for name, field in model.model_fields.items()]


def _model(annotation: Any) -> type[BaseModel] | None:
    kind = get_args(annotation)[0] if get_origin(annotation) in (Union, UnionType) else annotation
    return kind if not get_origin(kind) and isinstance(kind, type) and issubclass(kind, BaseModel) else None


def _text(value: object) -> str:
    return "; ".join(dict.fromkeys(map(str, value))) if isinstance(value, list) else str(value)


def _abridged(value: object) -> str:
    text = f"{value:.6g}" if isinstance(value, float) else " ".join(str(value).split())
    return text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + " …"
