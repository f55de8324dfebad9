"""How commands talk: answers on stdout, everything else on stderr, and users' text never as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from pydantic_core import to_json
from rich import box
from rich.console import Console
from rich.progress import BarColumn, TaskID, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.progress import Progress as Bars
from rich.table import Table

from mavenrank.render.tables import Rough, shown
from mavenrank_cypher.wording import for_command_line
from mavenrank_loaders.progress import Progress

_out = Console(markup=False, emoji=False, highlight=False)
_err = Console(markup=False, emoji=False, highlight=False, stderr=True)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PIPE_WIDTH = 200
_running: list[Bars] = []


def tell(text: str = "", style: str | None = None) -> None:
    """Prints a line of the answer."""
    _out.print(_printable(text), style=style, soft_wrap=True)


def say(text: str, style: str | None = None) -> None:
    """Prints a line about the work. Options and actions are spelled as on the command line."""
    _err.print(_printable(for_command_line(text)), style=style, soft_wrap=True)


def print_json(answer: object) -> None:
    """Prints a model, a dataclass or plain values as JSON, in ASCII, which every pipe passes unchanged."""
    print(to_json(answer, indent=2, ensure_ascii=True, inf_nan_mode="null").decode())


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Prints a table, with columns of numbers flush right and None left blank."""
    cells = [list(row) for row in rows]
    if title:
        tell(title, "bold")
    if not cells:
        tell("Nothing to show.")
        return
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, name in enumerate(columns):
        numeric = all(isinstance(row[index], int | float | None) for row in cells)
        grid.add_column(name, justify="right" if numeric else "left", overflow="fold", no_wrap=numeric)
    for row in cells:
        grid.add_row(*map(_cell, row))
    (_out if _out.is_terminal else Console(markup=False, emoji=False, width=_PIPE_WIDTH)).print(grid)


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Shows progress as bars on a terminal, and as a line per task anywhere else."""
    columns = (TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    bars = Bars(*columns, console=_err, transient=True, redirect_stdout=False, disable=not _err.is_terminal)
    tasks: dict[str, TaskID] = {}

    def show(task: str, done: float, total: float | None) -> None:
        if task not in tasks:
            for earlier in tasks.values():
                bars.update(earlier, visible=False)
            tasks[task] = bars.add_task(task, total=total)
            if bars.disable:
                say(f"{task} ...")
            bars.start()
        bars.update(tasks[task], completed=done, total=total, visible=True)

    _running.append(bars)
    try:
        yield show
    finally:
        _running.pop().live.stop()


@contextmanager
def pausing_bars() -> Iterator[None]:
    """Hides the bars while a question is asked in the middle of the work."""
    for bars in _running:
        bars.live.stop()
    yield
    for bars in _running:
        bars.start()


def _cell(value: object) -> str:
    if isinstance(value, float):
        return shown(value) if isinstance(value, Rough) else f"{value:.4f}"
    if isinstance(value, int):
        return f"{value:,}"
    return "" if value is None else _printable(str(value))


def _printable(text: str) -> str:
    # A transcript must not be able to steer the terminal.
    return _CONTROL.sub(" ", text.encode(errors="replace").decode())
