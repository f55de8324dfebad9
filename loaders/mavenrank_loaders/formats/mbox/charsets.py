"""Bytes of a message as text."""

from mavenrank_loaders.files.text import encoding_in


def decode(content: bytes, charset: str = "utf-8") -> str:
    try:
        return content.decode(charset)
    except (LookupError, ValueError):
        # Pipermail drops the header that names each message's encoding, and mail programs misname it.
        return content.decode(encoding_in(content) or "utf-8", errors="replace")
