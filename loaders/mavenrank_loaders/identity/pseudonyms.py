"""Ids that say nothing of a mail address.

Readers know a writer and a message by a plain digest, with which anyone could confirm a guessed address.
Before anything is stored, each is keyed with a secret. Keyed ones are longer, and so are not keyed again.
"""

import hmac
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TypeVar

from mavenrank_loaders.records import Alias, Debate, Membership, Person, Printed, Speech

_DIGEST = re.compile(r"\b[0-9a-f]{16}\b")
_WRITER = re.compile(r"(?<=\bmail-)[0-9a-f]{16}\b|(?<=\bwriter )[0-9a-f]{6}\b")
_THREAD = re.compile(r"thread-[0-9a-f]{16}")
_ADDRESS = re.compile(r"\S+@[\w.-]+\S*")
_Record = TypeVar("_Record")
_Text = TypeVar("_Text", str, str | None)


class Pseudonyms:
    def __init__(self, secret: Callable[[], str]) -> None:
        """Keeps the function that gives the secret, which is called only when there is mail."""
        self._secret = cache(secret)

    def of(self, record: _Record) -> _Record:
        match record:
            case Debate() if is_mail(record):
                return self._debate(record)  # type: ignore[return-value]
            case Person():
                return replace(record, name=self.text(record.name), ids=tuple(map(self.text, record.ids)))
            case Membership():
                return replace(record, member=self._printed(record.member))
            case Alias():
                return replace(record, printed=self.text(record.printed), speaker=self.text(record.speaker))
        return record

    def text(self, text: _Text) -> _Text:
        """Keys each writer's id in a text, and the name "writer 1a2b3c" of one who gave no other."""
        return text and _WRITER.sub(self._keyed, text)

    def _debate(self, debate: Debate) -> Debate:
        # A table's own ids of posts stay, unless they hold an address.
        ids = _DIGEST if _THREAD.fullmatch(debate.key) else _ADDRESS
        # A row without a debate is known by a digest of its content, and so of its writer.
        key = _ADDRESS.sub(self._keyed, _DIGEST.sub(self._keyed, debate.key))
        speeches = tuple(self._speech(speech, ids) for speech in debate.speeches)
        part = _DIGEST.sub(self._keyed, debate.part) if ids is _DIGEST else debate.part
        return replace(debate, key=key, part=part, speeches=speeches)

    def _speech(self, speech: Speech, ids: re.Pattern[str]) -> Speech:
        return replace(
            speech,
            speaker=speech.speaker and self._printed(speech.speaker),
            interrupts=speech.interrupts and self._printed(speech.interrupts),
            label=self.text(speech.label),
            id=speech.id and ids.sub(self._keyed, speech.id),
            reply_to=speech.reply_to and ids.sub(self._keyed, speech.reply_to),
        )

    def _printed(self, printed: Printed) -> Printed:
        return replace(printed, name=self.text(printed.name), id=self.text(printed.id))

    def _keyed(self, found: re.Match[str]) -> str:
        keyed = hmac.digest(self._secret().encode(), found[0].encode(errors="replace"), "sha256").hex()
        return keyed[: 8 if found.re is _WRITER and len(found[0]) == 6 else 20]


def is_mail(debate: Debate) -> bool:
    """Whether a writer's address has gone into one of its ids."""
    return bool(_THREAD.fullmatch(debate.key)) or any(
        (each.speaker and (each.speaker.id or "").startswith("mail-")) or (each.id and "@" in each.id)
        for each in debate.speeches
    )
