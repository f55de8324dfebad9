"""From the paths that a user names to the files in them."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mavenrank_loaders import limits
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import archives
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reading import OWN_FOLDER, Source

FOLLOWING = 16
_TOOL_FOLDERS = {OWN_FOLDER, ".git", ".svn", ".ipynb_checkpoints", "__MACOSX"}


@dataclass(frozen=True)
class Visit:
    source: Source
    named: bool
    """The user named this very file, or an archive of it alone, so it cannot be a stray."""
    share: float = 1.0
    """Its part of the path that the user named, for a progress bar."""
    following: Sequence[Source] = ()
    """The next few files of the same folder or archive."""


def named_source(path: Path) -> Source:
    return Source(path, str(path), path.parent, digest(str(path.resolve())))


def visits(path: Path) -> Iterator[Visit]:
    """Each file under a path. What an archive holds stays on disk only until its last file is visited."""
    place, source = path.resolve(), named_source(path)
    if path.is_dir():
        yield from _folder(path, Visit(source, named=False), place, [])
    elif path.is_file():
        yield from _file(Visit(source, named=True), place, [])
    elif path.exists():
        raise InputError(str(path), "it is neither a file nor a folder", "Save it to a file first.")
    else:
        raise InputError(str(path), "there is no such file or folder", "Check the path.")


def _folder(root: Path, holder: Visit, place: Path, within: list[archives.Allowance]) -> Iterator[Visit]:
    files = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    paths = sorted(path for path in files if _TOOL_FOLDERS.isdisjoint(path.parts))
    archive = holder.source if within else None
    sources = [
        Source(root / path, str(Path(holder.source.name, path)), root, digest(str(place / path)), archive)
        for path in paths
    ]
    for number, path in enumerate(paths):
        # A copy, because a source keeps the bytes that were looked at.
        source, following = replace(sources[number]), sources[number + 1 : number + 1 + FOLLOWING]
        visit = replace(holder, source=source, share=holder.share / len(paths), following=following)
        yield from _file(replace(visit, named=holder.named and len(paths) == 1), place / path, within)


def _file(visit: Visit, place: Path, within: list[archives.Allowance]) -> Iterator[Visit]:
    source = visit.source
    try:
        packed = archives.is_archive(source)
    except OSError as fault:
        problem = f"it cannot be opened ({fault.strerror})"
        raise InputError(source.name, problem, "Check its permissions.") from None
    if not packed:
        yield visit
        return
    if len(within) >= limits.ARCHIVE_DEPTH:
        problem = f"archives lie more than {limits.ARCHIVE_DEPTH} deep in each other"
        raise InputError(source.name, problem, "Unpack the outer ones first.")
    allowance = within[0] if within else archives.Allowance.of(source)
    with tempfile.TemporaryDirectory(prefix="mavenrank-") as folder:
        archives.unpack(source, Path(folder), allowance)
        yield from _folder(Path(folder), visit, place, [*within, allowance])
