"""Which message a thread started with."""

from collections.abc import Iterable
from itertools import pairwise

from mavenrank_loaders.formats.mbox.messages import Mail


class Threads:
    """Each message's parent. Many mail programs name only the parent, so the links are followed."""

    def __init__(self) -> None:
        self._stated: dict[str, str | None] = {}
        self._hearsay: dict[str, str] = {}

    def add(self, mails: Iterable[Mail]) -> None:
        for mail in mails:
            self._stated[mail.id] = mail.ancestors[-1] if mail.ancestors else None
            for parent, child in pairwise(mail.ancestors):
                # The least, so that the order of the files does not matter.
                self._hearsay[child] = min(parent, self._hearsay.get(child, parent))

    def line(self, message_id: str) -> list[str]:
        """The ids from a message up to the root of its thread."""
        line = {message_id: None}
        while parent := self._stated.get(message_id, self._hearsay.get(message_id)):
            if parent in line:
                ids = list(line)
                return [*ids, min(ids[ids.index(parent) :])]
            line[message_id := parent] = None
        return list(line)
