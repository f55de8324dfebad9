"""What a speech is recognised by, so that a load need not read a corpus's text to compare with it.

Fingerprints are stored, so the same speech must give the same one in every release.
"""

import struct
from base64 import b64decode, b64encode
from collections.abc import Iterable
from hashlib import blake2b
from zlib import crc32

from mavenrank_loaders.records import Speech

Fingerprint = tuple[int, int, int]
"""A hash of the opening words, a hash of the speaker's name with all the text, and the text's length."""

_LAYOUT = struct.Struct("<qII")
_NO_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())
_OPENING_BYTES = 160


def fingerprint(speech: Speech) -> Fingerprint:
    text = speech.text
    letters = text[: 2 * _OPENING_BYTES].casefold().encode(errors="replace").translate(None, _NO_LETTERS)
    opening = int.from_bytes(blake2b(letters[:_OPENING_BYTES], digest_size=8).digest(), signed=True)
    name = speech.speaker.name if speech.speaker else ""
    return opening, crc32(f"{name}\n{text}".encode(errors="replace")), len(text)


def packed(speeches: Iterable[Speech]) -> str:
    return b64encode(b"".join(_LAYOUT.pack(*fingerprint(speech)) for speech in speeches)).decode()


def unpacked(stored: str) -> list[Fingerprint]:
    return list(_LAYOUT.iter_unpack(b64decode(stored)))
