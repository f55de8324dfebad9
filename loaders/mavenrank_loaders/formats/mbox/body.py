"""The text of a message, out of its MIME parts."""

from email.message import Message

from mavenrank_loaders.cleaning.markup import from_html
from mavenrank_loaders.formats.mbox.charsets import decode


def body(part: Message, encoding: str | None = None) -> str:
    """Plain text before HTML. Attachments and enclosed messages are left out."""
    if part.get_content_disposition() == "attachment":
        return ""
    payload = part.get_payload()
    if part.get_content_maintype() == "multipart" and isinstance(payload, list):
        parts = [each for each in payload if isinstance(each, Message)]
        if part.get_content_subtype() == "alternative":
            parts.sort(key=lambda each: each.get_content_type() != "text/plain")
        return next((text for each in parts if (text := body(each, encoding)).strip()), "")
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes) or part.get_content_type() not in ("text/plain", "text/html"):
        return ""
    text = decode(content, encoding or part.get_content_charset())
    return from_html(text) if part.get_content_subtype() == "html" else text
