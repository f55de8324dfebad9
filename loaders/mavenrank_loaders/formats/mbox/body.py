"""The text of a message, out of its MIME parts."""

from email.message import Message

from mavenrank_loaders.formats.mbox.charsets import decode

_BLOCKS = ("p", "div", "br", "li", "tr", "pre", "hr", "h1", "h2", "h3", "blockquote")


def body(part: Message) -> str:
    """Plain text before HTML. Attachments and enclosed messages are left out."""
    if part.get_content_disposition() == "attachment":
        return ""
    payload = part.get_payload()
    if part.get_content_maintype() == "multipart" and isinstance(payload, list):
        parts = [each for each in payload if isinstance(each, Message)]
        if part.get_content_subtype() == "alternative":
            parts.sort(key=lambda each: each.get_content_type() != "text/plain")
        return next((text for text in map(body, parts) if text.strip()), "")
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes) or part.get_content_type() not in ("text/plain", "text/html"):
        return ""
    text = decode(content, part.get_content_charset() or "utf-8")
    return _from_html(text) if part.get_content_subtype() == "html" else text


def _from_html(markup: str) -> str:
    """As plain text, in which each quotation is a line with only a ">"."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser) if markup.strip() else None
    if root is None:
        return ""
    for element in root.iter():
        if element.tag != "pre":
            element.text = (element.text or "").replace("\n", " ")
        element.tail = (element.tail or "").replace("\n", " ")
    for element in list(root.iter()):
        marks = f"{element.get('class')} {element.get('id')}".lower()
        quoted = element.tag == "blockquote" or "yahoo_quoted" in marks
        if quoted or "signature" in marks or element.tag in ("head", "style", "script"):
            del element[:]
            element.text = "\n>\n" if quoted else ""
    for element in root.iter(*_BLOCKS):
        element.text = ("\n" if element.tag != "br" else "") + (element.text or "")
        element.tail = "\n" + (element.tail or "")
    return "".join(map(str, root.itertext())).replace("\xa0", " ")
