"""Bytes of a message as text."""

from mavenrank_loaders.files.text import encoding_in, is_mostly_utf8


def decode(content: bytes, charset: str | None = None) -> str:
    try:
        return content.decode(charset or "utf-8")
    except (LookupError, ValueError):
        # Pipermail drops the header that names each message's encoding, and mail programs misname it.
        # One bad byte in a message is no reason to refuse a list's whole archive.
        detected = None if is_mostly_utf8(content) else encoding_in(content)
        return content.decode(detected or "utf-8", errors="replace")
