"""What the writer of a message wrote, without what they quoted, forwarded or always append.

The phrases are model-labelled, and cover the usual mail programs in some European languages.
"""

import re

from mavenrank_loaders.cleaning.addresses import without_addresses

NOT_OWN = "quotations, signatures and addresses in mail and posts"
"""The reason under which the load report counts what is removed."""

# A row of a table opens with a bar too.
_QUOTE = re.compile(
    r"[\s?]*(?:>(?![=$€£]\d|\d[\d.,]* ?%)|\|(?: (?![^|]+\|.*\|\s*$)|$|[>|])|[A-Z]\w{0,11}>(?:[ >]|$))"
)
_WROTE = re.compile(
    r"\b(?:wrote|writes|said|a [ée?]+crit|schrieb|schreef|escribi[óo]?|ha scritto|escreveu|napisa.a?|skrev)\b"
    r".{0,120}:[\s?]*$|\b(?:wrote|writes)\W*$|^\s*Quoting .*:\s*$|写道：\s*$"
)
_DATED = re.compile(r"\d:\d\d|\b(?:19|20)\d\d\b|\d/\d+/\d|@| at \S+\.\w")
_OPENS_ATTRIBUTION = re.compile(r"\s*(?:On|At|In (?:article|message)|Le|Am|Op|El|Il|Em) |\s*\d{4}[-/]")
_ORIGINAL = re.compile(
    r"\s*-{2,} ?(?:Original|Forwarded|Urspr|Weitergeleitete|Message (?:d'origine|transf)|Mensaje"
    r"|Oorspronkelijk|Doorgestuurd|Messaggio|Begin (?:forwarded|included)|Start of forwarded|Reply message"
    r"|Opprinnelig|Oprindelig|Alkuperäinen|Mensagem|Wiadomość)"
    r"|\s*(?:Begin forwarded message|Forwarded message):|\s*-{2,} ?On .* wrote ?-{2,}",
    re.IGNORECASE,
)
_SENDER = re.compile(r"[\s*]*(?:From|Von|De|Van|Da|Fra|Från|Lähettäjä|Od)[\s?]?:")
_HEADER = re.compile(
    r"[\s*]*(?:Sent|Date|To|Cc|Subject|Gesendet|An|Betreff|Envoy.|Objet|Verzonden|Aan|Enviado(?: el)?|Para"
    r"|Inviato|Sendt|Skickat|Till?|Emne|Ämne|Lähetetty|Aihe|Wysłano|Temat|Odesláno|Předmět|Assunto)[\s?]?:",
    re.IGNORECASE,
)
_OF_A_JOURNEY = re.compile(r"[\s*]*(?:To|An|Aan|Para|Till?|Date)[\s?]?:", re.IGNORECASE)
_APPENDED = re.compile(
    r"--\s$|-+ next part -+$|-----BEGIN PGP SIGNATURE|diff (?:--git|-[a-zA-Z]+) |--~--~|-=-=-=-=-"
    r"|\s*(?:You received this message because|To unsubscribe\b.*(?:mail|list|http)"
    r"|An? (?:HTML|non-text|embedded) .* was scrubbed|(?:CONFIDENTIALITY NOTICE|DISCLAIMER)\b"
    r"|This (?:e-?mail|message|communication)\b.*\b(?:confidential|privileged|intended (?:only|solely)))"
)
_RULE = re.compile(r"\s*(?:--|[_=*-]{10,})\s*$")
_FOOTER = re.compile(r"mailing list|/listinfo|unsubscribe", re.IGNORECASE)
_NOTICE = re.compile(
    r"\s*(?:\[\[alternative .* deleted\]\]|-----BEGIN PGP SIGNED MESSAGE-----|Hash: [A-Z]+\d+"
    r"|[\[<](?:snip|deleted|removed|\.\.\.)[\]>]"
    r"|Sent (?:from|with|via) (?:my |Mail|Outlook|Proton|Yahoo).{0,50}"
    r"|Get Outlook for .*|(?:Signed-off|Reviewed|Acked|Tested|Reported)-by: .*)\s*$"
)
_FAREWELL = re.compile(
    r"\s*(?:(?:with )?(?:best|kind|warm|many)(?:est)? )?(?:regards|rgds|wishes|cheers|thanks|thank you"
    r"|sincerely|best|thanks in advance|all the best|cordialement|saludos|groeten|(?:viele )?gr[üu]\w+e)"
    r"(?:[,.!]|, \S+)?\s*$",
    re.IGNORECASE,
)
_DAY = re.compile(r"\b(?:19|20)\d\d\b|\d[/.]\d+[/.]\d")
_SHORT_ATTRIBUTION = re.compile(r"\W*(?:[^\s,]+,? ){0,4}(?:[^\s,]+ )?\S+\W*$")
_OF_THE_WRITER = re.compile(r"\b(?:I|you|we|my|your|what|that|this|as)\b", re.IGNORECASE)
_PHONE = r"\(?\d(?:[ ()./-]{0,2}\d){6,}"
_CONTACT = re.compile(
    rf"(?<![\w+])\+{_PHONE}"
    rf"|(?:\b(?:tel|(?:tele)?(?:phone|fon)|fax|mobile?|cell)\W{{1,3}}|\b[tmp]: ?){_PHONE}"
    r"|^Sent by:",
    re.IGNORECASE,
)
_SIGNATURE_LINES = 10


def own_words(body: str, name: str, *, spelled_out: bool = False) -> str:
    """The writer's own paragraphs, one to a line. `name` is theirs, with which a signature may open."""
    lines = _before_appendix(_unescaped(body.splitlines()))
    lines = _unsigned(["" if _NOTICE.match(line) else line for line in _unquoted(lines)], name)
    text = "\n".join(line for line in lines if not _RULE.match(line))
    return paragraphs(without_addresses(text, spelled_out=spelled_out))


def paragraphs(text: str) -> str:
    """Put each paragraph on one line. In mail, an empty line ends a paragraph."""
    return "\n".join(filter(None, (" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text))))


def _unescaped(lines: list[str]) -> list[str]:
    """Tell a quotation's ">" from that of ">From " or ">50%", by whether a quotation is next to it."""

    def unescaped(before: str, line: str, after: str) -> str:
        if not line.startswith(">"):
            return line
        if _QUOTE.match(before) or _QUOTE.match(after) or _WROTE.search(before):
            return line if _QUOTE.match(line) else f"> {line[1:]}"
        return line[1:] if line.startswith(">From ") else line

    padded = ["", *lines, ""]
    return list(map(unescaped, padded, lines, padded[2:]))


def _before_appendix(lines: list[str]) -> list[str]:
    """The lines before a signature, a list's footer, or a message copied without quotation marks."""
    for index, line in enumerate(lines):
        if _QUOTE.match(line):
            continue
        if (
            _APPENDED.match(line)
            or (_RULE.match(line) and any(map(_FOOTER.search, lines[index + 1 : index + 4])))
            or _opens_copy(lines, index)
        ) and not _quotation_follows_headers(lines, index):
            return lines[:index]
        if not _quotation_follows(lines, index):
            if _ORIGINAL.match(line) and not _quotation_follows_headers(lines, index + 1):
                return lines[:index]
            start = _attribution_start(lines, index)
            if start is not None and _is_generated(" ".join(lines[start : index + 1])):
                return lines[:start]
    return lines


def _opens_copy(lines: list[str], index: int) -> bool:
    """Whether a copied message's headers start here, and not a timetable's "From:" and "To:"."""
    if not (_SENDER.match(lines[index]) and any(map(_HEADER.match, lines[index + 1 : index + 5]))):
        return False
    headers = list(filter(_HEADER.match, lines[index + 1 : index + 9]))
    ruled_off = any(map(_RULE.match, lines[max(index - 2, 0) : index]))
    return (
        ruled_off
        or not all(map(_OF_A_JOURNEY.match, headers))
        or any(map(_is_stamped, [lines[index], *headers]))
    )


def _unquoted(lines: list[str]) -> list[str]:
    kept = list(lines)
    for index, line in enumerate(lines):
        header = (_SENDER.match(line) or _HEADER.match(line)) and _quotation_follows_headers(lines, index)
        if header or _QUOTE.match(line) or _ORIGINAL.match(line) or _is_wrapped_quote(lines, index):
            kept[index] = ""
        elif _quotation_follows(lines, index) and (start := _attribution_start(lines, index)) is not None:
            kept[start : index + 1] = [""] * (index + 1 - start)
    return kept


def _quotation_follows(lines: list[str], index: int) -> bool:
    return bool(_QUOTE.match(next(filter(str.strip, lines[index + 1 : index + 5]), "")))


def _quotation_follows_headers(lines: list[str], index: int) -> bool:
    """Whether the first line after the headers that start here is a quotation."""
    block = lines[index : index + 10]
    others = (line for line in block if line.strip() and not (_SENDER.match(line) or _HEADER.match(line)))
    return bool(_QUOTE.match(next(others, "")))


def _attribution_start(lines: list[str], index: int) -> int | None:
    """Where the attribution starts that ends on this line. A long one is wrapped over up to three."""
    line = lines[index]
    if not (_WROTE.search(line) or (line.rstrip().endswith((":", ">")) and _is_stamped(line))):
        return None
    for start in range(index, max(index - 3, -1), -1):
        if not lines[start].strip():
            break
        if _OPENS_ATTRIBUTION.match(lines[start]) and _DATED.search(lines[start]):
            return start
    # "I disagree with what you said:" is the writer's own.
    bare = _SHORT_ATTRIBUTION.match(line) and (
        line.startswith("You wrote") or not _OF_THE_WRITER.search(line)
    )
    return index if bare or _is_stamped(line) else None


def _is_generated(attribution: str) -> bool:
    """Whether a mail program wrote this attribution, unlike "In 1997 Knuth wrote:"."""
    ends_like_one = bool(_WROTE.search(attribution)) and attribution.rstrip(" ?").endswith(":")
    return ends_like_one and _is_stamped(attribution)


def _is_stamped(line: str) -> bool:
    return bool(re.search(r"\d:\d\d", line) and _DAY.search(line)) or bool(
        # A mail program brackets the address, or has nothing else to call the writer by.
        without_addresses(line, spelled_out=True) != line and not _OF_THE_WRITER.search(line)
    )


def _is_wrapped_quote(lines: list[str], index: int) -> bool:
    """Whether this is the end of a long quoted line, which a mail program moved to a line of its own."""
    if not 0 < index < len(lines) - 1:
        return False
    before, line, after = lines[index - 1 : index + 2]
    broke_off = (
        len(before) + len(line) > 70 and len(before) > 55 and not before.rstrip().endswith((".", "?", "!"))
    )
    return broke_off and bool(_QUOTE.match(before) and _QUOTE.match(after)) and len(line.split()) <= 4


def _unsigned(lines: list[str], name: str) -> list[str]:
    """Drop the last few lines, from a farewell, two dashes, the writer's name or their phone number.

    Whatever prose follows such a line shows it to be no signature.
    """
    names = {name.lower(), *name.lower().replace(",", "").split()} - {""}
    end = len(lines)
    filled = [index for index, line in enumerate(lines) if line.strip()]
    in_card = False
    for index in reversed(filled[1:][-_SIGNATURE_LINES:]):
        line = lines[index].strip()
        signed = re.split(r" [|•·] ", line)[0].lower().strip("-~/. ") in names
        if _FAREWELL.match(line) or line == "--" or signed:
            end = index
        elif _is_prose(line):
            break
        elif _CONTACT.search(line) or (in_card and end == index + 1):
            end, in_card = index, True
    return lines[:end]


def _is_prose(line: str) -> bool:
    small_words = len(re.findall(r"(?<!\S)[a-z]+\b(?![.@]\w)", line))
    return small_words > (0 if line.endswith((".", "?", "!")) else 4) or line.startswith(("PS", "P.S"))
