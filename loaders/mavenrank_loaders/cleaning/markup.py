"""HTML and a forum's BBCode as plain text, in which each quotation is a line with only a ">"."""

import html
import re

_BLOCKS = ("p", "div", "br", "li", "tr", "pre", "hr", "h1", "h2", "h3", "blockquote")
_HTML = re.compile(r"</(?:p|div|blockquote|a|b|i|em|strong|span|li|code|pre)>|<br ?/?>", re.IGNORECASE)
_QUOTE_TAG = re.compile(r"\[(/?)quote(?:[= ][^\]\n]*)?\]", re.IGNORECASE)
_STYLE_TAG = re.compile(
    r"\[(b|i|u|s|url|color|size|font|code|center|spoiler)(?:=[^\]\n]*)?\]([^\[]*)\[/\1\]", re.IGNORECASE
)


def from_post(text: str) -> str:
    """The plain text of a post in HTML or BBCode.

    >>> from_post("[quote=ann]Ferries.[/quote]<p>No, <b>barges</b>.</p>").split()
    ['>', 'No,', 'barges.']
    """
    if _HTML.search(text):
        text = from_html(text if re.search("<(p|div|br)\\b", text, re.IGNORECASE) else f"<pre>{text}</pre>")
    else:
        # Reddit escapes these three, and so the mark of a quotation.
        text = re.sub("&(?:gt|lt|amp);", lambda entity: html.unescape(entity[0]), text)
    return _STYLE_TAG.sub(r"\2", _STYLE_TAG.sub(r"\2", _without_quote_tags(text)))


def _without_quote_tags(text: str) -> str:
    """Replace each quotation, however nested, with ">". A tag that is never closed takes no words."""
    kept = [""]
    opened: list[int] = []
    for at, piece in enumerate(_QUOTE_TAG.split(text)):
        if at % 2 == 0:
            kept.append(piece)
        elif not piece:
            opened.append(len(kept))
        elif opened:
            kept[opened.pop() :] = ["\n>\n"]
    return "".join(kept)


def from_html(markup: str) -> str:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True)
    root = etree.fromstring(markup.encode(errors="replace"), parser) if markup.strip() else None
    if root is None:
        return ""
    as_typed = {element for block in root.iter("pre") for element in block.iter()}
    for element in root.iter():
        if element not in as_typed:
            element.text = (element.text or "").replace("\n", " ")
        if element.getparent() not in as_typed:
            element.tail = (element.tail or "").replace("\n", " ")
    for element in list(root.iter()):
        marks = f"{element.get('class')} {element.get('id')}".lower()
        quoted = element.tag == "blockquote" or "yahoo_quoted" in marks or marks.startswith("quote ")
        # Around a block quote, Gmail's wrapper also holds the answers between its parts.
        quoted |= "gmail_quote" in marks and element.find(".//blockquote") is None
        if quoted or "signature" in marks or element.tag in ("head", "style", "script"):
            del element[:]
            element.text = "\n>\n" if quoted else ""
    for element in root.iter(*_BLOCKS):
        element.text = ("\n" if element.tag != "br" else "") + (element.text or "")
        element.tail = "\n" + (element.tail or "")
    return "".join(map(str, root.itertext())).replace("\xa0", " ")
