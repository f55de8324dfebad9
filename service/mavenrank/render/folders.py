"""A folder of our files, which replaces its earlier self and nothing else."""

import json
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mavenrank.errors import InvalidRequestError


def write_folder(folder: Path, kind: str, files: Iterable[tuple[str, bytes]]) -> dict[str, int]:
    """Returns each file's size. All are made before the first is moved in, so a failure changes nothing."""
    listing = folder / f".mavenrank-{kind}.json"
    try:
        earlier = set(json.loads(listing.read_bytes())) if listing.exists() else set()
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".mavenrank-", dir=folder) as drafts:
            sizes = {}
            for name, content in files:
                if name not in earlier and (folder / name).exists():
                    raise InvalidRequestError(
                        f"{folder / name} is not from an earlier {kind}, and would be overwritten.",
                        "Name a new or empty folder.",
                    )
                Path(drafts, name).parent.mkdir(parents=True, exist_ok=True)
                sizes[name] = Path(drafts, name).write_bytes(content)
            listing.write_text(json.dumps(sorted({*earlier, *sizes})))
            for name in sizes:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                Path(drafts, name).replace(folder / name)
        _remove(folder, earlier - sizes.keys())
        listing.write_text(json.dumps(sorted(sizes)))
    except (OSError, json.JSONDecodeError) as fault:
        raise InvalidRequestError(
            f"{folder} cannot be written: {getattr(fault, 'strerror', None) or fault}.",
            "Name a folder that you may write to, on a disk with room.",
        ) from None
    return sizes


def _remove(folder: Path, names: Iterable[str]) -> None:
    for path in (folder / name for name in names):
        if path.resolve().is_relative_to(folder.resolve()):
            path.unlink(missing_ok=True)
            with suppress(OSError):
                path.parent.rmdir()
