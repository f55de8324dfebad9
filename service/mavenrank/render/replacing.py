"""A file that appears whole or not at all."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from mavenrank.errors import InvalidRequestError


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """What is written takes the place of any older file only at the end, and keeps its permissions."""
    try:
        target = path.resolve()
        if target.exists() and not target.is_file():
            raise InvalidRequestError(f"{path} is not a plain file.", "Name a file.")
        with tempfile.TemporaryDirectory(prefix=".mavenrank-", dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with draft.open("wb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as fault:
        raise InvalidRequestError(
            f"{path} cannot be written: {fault.strerror or fault}.",
            "Name a file in a folder that you may write to, on a disk with room.",
        ) from None
