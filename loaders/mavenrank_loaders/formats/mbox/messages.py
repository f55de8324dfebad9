"""The messages of an mbox file, and the threads that they form."""

import datetime as dt
import email
import mailbox
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from email.headerregistry import HeaderRegistry
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import parsedate_to_datetime
from functools import cached_property
from itertools import pairwise, takewhile
from pathlib import Path

from mavenrank_loaders.cleaning.markup import from_html
from mavenrank_loaders.files.text import encoding_in
from mavenrank_loaders.ids import digest

OPENING = re.compile(rb"From [^\n]*\d:\d\d[^\n]*\n[!-9;-~]+:")
_PATCH = re.compile(rb"From [0-9a-f]{40} Mon Sep 17 00:00:00 2001")
_AS_TEXT = HeaderRegistry(use_default_map=False)


@dataclass(frozen=True)
class Mail:
    raw: bytes
    encoding: str | None = None
    """Where the user states it."""

    @cached_property
    def _headers(self) -> Message:
        return BytesHeaderParser().parsebytes(self.raw)

    def body(self) -> str:
        """The message's text, plain in preference to HTML, without attachments and enclosed messages."""
        return _body(email.message_from_bytes(self.raw), self.encoding)

    def header(self, name: str) -> str:
        """The value of a header, decoded and on one line."""
        value = next((value for key, value in self._headers.raw_items() if key.lower() == name), "")
        folded = " ".join(_decoded(value.encode("ascii", "surrogateescape"), self.encoding).split())
        return " ".join(str(_AS_TEXT(name, folded)).split()) if "=?" in folded else folded

    @cached_property
    def id(self) -> str:
        """A digest of the message's id, which looks like an address and may hold one."""
        stated = self.header("message-id")
        return (_ids(stated) or _ids(f"<{stated}>") or [digest(b" ".join(self.raw.split()), 16)])[0]

    @cached_property
    def ancestors(self) -> list[str]:
        """The ids of the messages that this one answers, the oldest first and its parent last."""
        references, answered = _ids(self.header("references")), _ids(self.header("in-reply-to"))
        # Old mail programs also put the parent's writer in In-Reply-To, before or after its id.
        parent = [each for each in answered if each in references][-1:] or answered[:1]
        older = takewhile(lambda each: each not in parent, references)
        return [each for each in dict.fromkeys([*older, *parent]) if each != self.id]

    @cached_property
    def sent(self) -> dt.datetime | None:
        """The time of sending in UTC, from the Date header or else the line that opens the message."""
        for stated in (self.header("date"), " ".join((self._headers.get_unixfrom() or "").split()[-5:])):
            with suppress(ValueError, OverflowError, IndexError):
                sent = parsedate_to_datetime(stated)
                return sent.replace(tzinfo=sent.tzinfo or dt.UTC).astimezone(dt.UTC)
        return None


def mails(path: Path, encoding: str | None = None) -> Iterator[Mail]:
    """Yield a file's messages, joining what was split at a "From " that Pipermail did not escape."""
    pieces: list[bytes] = []
    with closing(mailbox.mbox(path, create=False)) as box:
        for key in box.iterkeys():
            with closing(box.get_file(key, from_=True)) as file:
                piece = file.read().replace(b"\r\n", b"\n")
            if pieces and OPENING.match(piece) and not _PATCH.match(piece):
                yield Mail(b"\n".join(pieces), encoding)
                pieces = []
            pieces.append(piece)
    if pieces:
        yield Mail(b"\n".join(pieces), encoding)


def _body(part: Message, encoding: str | None) -> str:
    if part.get_content_disposition() == "attachment":
        return ""
    payload = part.get_payload()
    if part.get_content_maintype() == "multipart" and isinstance(payload, list):
        parts = [each for each in payload if isinstance(each, Message)]
        if part.get_content_subtype() == "alternative":
            parts.sort(key=lambda each: each.get_content_type() != "text/plain")
        return next((text for each in parts if (text := _body(each, encoding)).strip()), "")
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes) or part.get_content_type() not in ("text/plain", "text/html"):
        return ""
    text = _decoded(content, encoding or part.get_content_charset())
    return from_html(text) if part.get_content_subtype() == "html" else text


def _decoded(content: bytes, stated: str | None) -> str:
    # Mail programs misname encodings, and one such message is no reason to refuse a whole archive.
    with suppress(LookupError, ValueError):
        if stated:
            return content.decode(stated)
    return content.decode(encoding_in(content) or "utf-8", "replace")


def _ids(header: str) -> list[str]:
    found = re.findall(r"(?<!from )<([^<>]+)>", header)
    return [digest("".join(each.replace(" at ", "@").split()), 16) for each in found]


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
