"""Addresses tell writers apart, and are then forgotten."""

import re
from email.utils import parseaddr

from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Printed

# Pipermail writes " at ". The R project's lists garble the words "sending from" and "mailing off".
_GARBLED_AT = r"@end[|i]ng [|f]rom|m@i[il]i@g o[if]{2}"
_DOT = r"(?:\.|\s?[(\[{<]dot[)\]}>]\s?|\sdot\s)"
_HOST = rf"[\w-]+(?:{_DOT}[\w-]+)*{_DOT}[^\W\d_]{{2,}}\b"
_ADDRESS = re.compile(
    r"(?<!\S)(?:"
    rf"\S+\s+(?:{_GARBLED_AT})\s+\S+"
    # A number after the sign is a version, as in numpy@1.26, unless it has the four parts of a host's.
    r"|(?=\S*?[^\s(\[{`'\"](?:@|%(?:25)?40)(?!v?\d+(?:\.\d+){0,2}[^\w\s]*(?!\S))[\w\[])\S+"
    rf"|\S+\s+(?:@|[_-]+at[_-]+)\s+{_HOST}\S*"
    rf"|(?=\S*\s?[(\[{{<]at[)\]}}>])\S+?\s?[(\[{{<]at[)\]}}>]\s?{_HOST}\S*"
    r'|"[^"\n]{1,64}"@\S+'
    rf"|(?P<user>\S+)\s+(?P<at>at)\s+(?P<host>{_HOST})(?P<rest>\S*)"
    r")",
    re.IGNORECASE,
)
# These tell "ann at example.org" from "tickets at ferries.com". They are model-labelled.
_BEFORE_ADDRESS = re.compile(
    r"(?:\b(?:e-?mail|mail|contact|ask|cc|(?:write|mail|it|them) to)\W*|:\s*)$", re.I
)
_MAIL_HOST = re.compile(r"(?:g|google|hot|proton|fast)?mail\.|(?:yahoo|outlook|icloud|aol|gmx)\.", re.I)
_NO_USER = re.compile(
    r"me|us|it|them|him|her|you|is|are|be|and|or|up|out|one|here|online|look(?:s|ing)?|found|available"
    r"|work|site|page|more|\w{3,}ed",
    re.IGNORECASE,
)
_PIPERMAIL_SENDER = re.compile(
    rf"(?P<user>\S+) (?:at|en|{_GARBLED_AT}) (?P<host>[^\s<>]+)(?: \((?P<name>.*)\))?"
)
_VIA = re.compile(r"'?(?P<name>.*?)'? \(?via .*", re.IGNORECASE)
_SHARED = re.compile(r"(?:no-?reply|notifications|jira)@")


def without_addresses(text: str, *, spelled_out: bool = False) -> str:
    """The text without mail addresses. With `spelled_out`, all of them are known to use " at ".

    >>> without_addresses("Write to ann at example.org or buy tickets at ferries.com")
    'Write to  or buy tickets at ferries.com'
    """

    def kept(match: re.Match[str]) -> str:
        return match[0] if match["at"] and not _is_spelled_address(match, spelled_out) else ""

    return _ADDRESS.sub(kept, text)


def _is_spelled_address(match: re.Match[str], expected: bool) -> bool:
    user, host = match["user"], match["host"]
    if re.search(r"[\s(\[{<]dot", host, re.IGNORECASE) or re.search(r"@|^<|^mailto:", match[0]):
        return True
    ending = host.rpartition(".")[2]
    if (
        ending.istitle()
        or host.startswith("www.")
        or match["rest"].startswith("/")
        or _NO_USER.fullmatch(user)
    ):
        return False
    before = match.string[max(match.start() - 20, 0) : match.start()]
    stands_alone = not before.rpartition("\n")[2].strip() and match.string[match.end() :][:1] in ("", "\n")
    unlike_a_word = re.search(r"\w[._+]\w|[a-z]\d", user) or (match["at"] == "AT" and not user.isupper())
    return bool(
        expected or stands_alone or unlike_a_word or _MAIL_HOST.match(host) or _BEFORE_ADDRESS.search(before)
    )


def is_spelled_out(header: str) -> bool:
    """Whether a From header is Pipermail's, which writes every address of the message with " at "."""
    return _PIPERMAIL_SENDER.fullmatch(header) is not None


def name_and_address(header: str) -> tuple[str, str]:
    if pipermail := _PIPERMAIL_SENDER.fullmatch(header):
        return pipermail["name"] or "", f"{pipermail['user']}@{pipermail['host']}".lower()
    if bracketed := re.fullmatch(r"(.*)<([^<>]*)>(?: \(.*\))?", header):
        name, address = bracketed.groups()
    else:
        name, address = parseaddr(header)
    if "@" not in address and " at " not in address:
        return name or header, ""
    return name.strip(' "').replace("\\", ""), address.replace(" at ", "@").strip().lower()


def writer(sender: str, originals: list[str]) -> Printed | None:
    """The writer behind a From header. Where a list put its address there, `originals` may hold theirs."""
    name, address = name_and_address(sender)
    if via := _VIA.fullmatch(name):
        name = via["name"]
        own = (
            found for called, found in map(name_and_address, originals) if called == name and found != address
        )
        address = next(own, "") or f"{name} via {address}"
    elif _SHARED.match(address):
        address = f"{name} via {address}"
    if not (address or name):
        return None
    key = digest(address or name.lower(), 16)
    name = " ".join(without_addresses(name, spelled_out=True).split()).strip(" '\",")
    # In lower case, so that a real name in another message is the one shown.
    return Printed(name or f"writer {key[:6]}", id=f"mail-{key}")
