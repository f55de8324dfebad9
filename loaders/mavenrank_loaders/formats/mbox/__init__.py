"""Mailing lists in mbox files, Pipermail's monthly archives too. A thread is a debate."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mavenrank_loaders.accounting import Passage
from mavenrank_loaders.cleaning.addresses import is_spelled_out, without_addresses, writer
from mavenrank_loaders.cleaning.own_words import NOT_OWN, own_words, paragraphs
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.walk import visits
from mavenrank_loaders.formats.mbox.messages import OPENING, Mail, Threads, mails
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Record, Skipped, Speech, Understood

_PREFIXES = re.compile(r"^(?:\s*(?:(?:re|aw|sv|antw|fwd?|wg)(?:\[\d+\])? ?:|\[[^\[\]\s]+\]))+", re.IGNORECASE)
_COMPRESSED = re.compile(r"(?:\.txt|\.mbox|^[^.]+)\.(?:gz|bz2|xz)$", re.IGNORECASE)
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\ud800-\udfff]")


def _recognises(source: Source) -> bool:
    return bool(OPENING.match(source.head.lstrip()))


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    if not _recognises(source):
        raise InputError(
            source.name, 'it does not open with the "From " line of an mbox', "Export it as mbox."
        )
    threads = _threads(source, options)
    seen: set[str] = set()
    for mail in mails(source.path, source.encoding):
        if mail.id in seen:
            yield Skipped("further copies of a message")
            continue
        seen.add(mail.id)
        threads.add([mail])
        try:
            text = unicodedata.normalize("NFC", _CONTROL.sub("", mail.body()))
            options.ledger.expect(source.name, [Passage(text, 0, "the bodies of messages")])
            yield _part(mail, text, threads.line(mail.id), options)
        except RecursionError:
            raise InputError(source.name, f"message {len(seen)} is nested too deep", "Remove it.") from None
    if options.clean is not False:
        yield Understood("cleaning", "as mail: quotations, signatures and addresses are removed")
    yield Understood("encoding", source.encoding or "that of each message")


def _threads(source: Source, options: ReadOptions) -> Threads:
    """The threads of all archives in the file's folder, because a thread may go on next month."""
    if source.archive and _COMPRESSED.search(source.archive.path.name):
        source = source.archive
    key = (__name__, source.path.parent)
    if key not in options.memo:
        options.memo[key] = Threads()
        for path in sorted(source.path.parent.iterdir()):
            # A damaged neighbour is reported in its own turn.
            with suppress(OSError, InputError):
                if source.may_read(path):
                    for neighbour in filter(_recognises, _unpacked(path)):
                        options.memo[key].add(mails(neighbour.path))
    threads: Threads = options.memo[key]
    return threads


def _unpacked(path: Path) -> Iterator[Source]:
    if _COMPRESSED.search(path.name):
        yield from (visit.source for visit in visits(path))
    else:
        yield Source.of(path)


def _part(mail: Mail, text: str, line: list[str], options: ReadOptions) -> Debate:
    originals = [mail.header(name) for name in ("x-original-from", "reply-to", "cc")]
    speaker = writer(_CONTROL.sub("", mail.header("from")), originals)
    subject = _PREFIXES.sub("", _CONTROL.sub("", mail.header("subject")))
    if options.clean is False:
        words = paragraphs(text)
    else:
        spelled_out = is_spelled_out(mail.header("from"))
        words = own_words(text, speaker.name if speaker else "", spelled_out=spelled_out)
        subject = without_addresses(subject, spelled_out=spelled_out)
    options.ledger.trimmed(NOT_OWN, text, words)
    parent = mail.ancestors[-1] if mail.ancestors else None
    return Debate(
        key=f"thread-{line[-1]}",
        title=" ".join(subject.split()) or "(no subject)",
        speeches=(Speech(speaker, words, floor=Floor.TAKES, id=mail.id, reply_to=parent),),
        date=mail.sent and mail.sent.date(),
        part=f"{mail.sent:%Y%m%dT%H%M%S}-{mail.id}" if mail.sent else mail.id,
        # Read again beside earlier months, a message may turn out to belong to an older thread.
        version=f"{len(line):06}",
    )


FORMAT = Format("mbox", "A mailing list in mbox, or Pipermail's monthly archives", _recognises, _read)
