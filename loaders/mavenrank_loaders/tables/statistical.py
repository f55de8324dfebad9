"""The data files of R, Stata and SPSS."""

import re
import warnings
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables.arrow import frame_grid
from mavenrank_loaders.tables.binary import named_faults
from mavenrank_loaders.tables.grid import Grid

if TYPE_CHECKING:
    import pandas as pd

# R compresses its files, so they arrive here unpacked.
_R = re.compile(rb"(RD[AX][23]\r?\n)?(X\n\x00{3}[\x02\x03]|A\r?\n[23]\r?\n\d+\r?\n)")
_STATA = re.compile(rb"<stata_dta>|[\x68\x69\x6c\x6e-\x73][\x01\x02]\x01\x00")
_SPSS = re.compile(rb"\$FL[23]@\(#\)")


def is_statistical(source: Source) -> bool:
    return any(kind.match(source.head) for kind in (_R, _STATA, _SPSS))


def statistical_grids(source: Source, version: object) -> list[Grid]:
    """One for each data frame, of which a workspace of R may hold several."""
    names = list(_frames(source, version))
    if not names:
        raise NotARecordError(source.name, "it holds no data frame", "Save it in R after as.data.frame().")

    def grid(name: str) -> Grid:
        title = source.name if len(names) == 1 else f"{source.name}, data frame {name}"
        return frame_grid(title, lambda: _frames(source, version)[name])

    return list(map(grid, names))


@lru_cache(maxsize=1)
def _frames(source: Source, _version: object) -> dict[str, "pd.DataFrame"]:
    if _R.match(source.head):
        return _r_frames(source)
    import pyreadstat

    stata = _STATA.match(source.head)
    read = pyreadstat.read_dta if stata else pyreadstat.read_sav
    with named_faults(source, "Stata file" if stata else "SPSS file"):
        try:
            frame, _ = read(
                str(source.path),
                apply_value_formats=True,
                formats_as_category=False,
                encoding=source.encoding,
            )
        except UnicodeError:
            raise _misencoded(source) from None
    return {"": frame}


def _r_frames(source: Source) -> dict[str, "pd.DataFrame"]:
    import pandas as pd
    import rdata

    classes = {"Date": _days, "POSIXct": _moments, "haven_labelled": _labelled, "data.frame": _frame}
    with named_faults(source, "R file"), warnings.catch_warnings(record=True) as remarks:
        # It warns of each class that it has no type for, such as a tibble, and then reads it well.
        warnings.simplefilter("always")
        parsed = rdata.parser.parse_data(
            source.path.read_bytes(), extension=".rda" if source.head.startswith(b"RD") else ".rds"
        )
        _keep_texts_in_lists(parsed.object)
        found = rdata.conversion.convert(
            parsed,
            {**rdata.conversion.DEFAULT_CLASS_MAP, **classes},
            default_encoding=source.encoding or parsed.extra.encoding or "utf-8",
        )
    if any("while decoding" in str(remark.message) for remark in remarks):
        raise _misencoded(source)
    named = (
        found if isinstance(found, dict) else dict(enumerate(found if isinstance(found, list) else [found]))
    )
    return {str(name): each for name, each in named.items() if isinstance(each, pd.DataFrame)}


def _keep_texts_in_lists(node: Any) -> None:
    """The library pads a vector of texts to its longest, which speeches have no room for."""
    from rdata.parser import RObjectType

    if node.info.type in (RObjectType.LIST, RObjectType.VEC):
        for inner in node.value:
            if node.info.object and inner.info.type is RObjectType.STR and not inner.attributes:
                inner.info.type = RObjectType.VEC
            else:
                _keep_texts_in_lists(inner)


def _misencoded(source: Source) -> InputError:
    return InputError(
        source.name, "its text is not in the encoding expected", "Name the right one with `encoding='NAME'`."
    )


def _frame(columns: Any, _: Mapping[str, Any]) -> "pd.DataFrame":
    """Unlike the library's own, it needs no names of rows, and passes over a nested table or a matrix."""
    import pandas as pd

    flat = {str(name): cells for name, cells in dict(columns).items() if getattr(cells, "ndim", 1) == 1}
    return pd.DataFrame({name: pd.Series(cells) for name, cells in flat.items()})


def _days(days: Any, _: Mapping[str, Any]) -> Any:
    return _moments(days * 86_400.0, {})


def _moments(seconds: Any, attributes: Mapping[str, Any]) -> Any:
    import pandas as pd

    moments = pd.to_datetime(pd.Series(seconds, dtype=float).round(), unit="s", utc=True)
    return moments.dt.tz_convert(str(attributes.get("tzone", [""])[0]) or "UTC").array


def _labelled(codes: Any, attributes: Mapping[str, Any]) -> Any:
    """A column that R took from Stata or SPSS keeps its labels beside its codes."""
    labels: Any = attributes.get("labels")
    if not getattr(labels, "dims", None):
        return codes
    names = dict(zip(labels.values.tolist(), labels[labels.dims[0]].values.tolist(), strict=True))
    return [names.get(code, code) for code in codes.tolist()]
