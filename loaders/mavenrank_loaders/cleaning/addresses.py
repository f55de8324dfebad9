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
    r"|(?=\S*?[^\s(\[{`'\"](?:@|%(?:25)?40)[\w\[])\S+"
    rf"|\S+\s+(?:at|@|[_-]+at[_-]+)\s+{_HOST}\S*"
    rf"|(?=\S*\s?[(\[{{<]at[)\]}}>])\S+?\s?[(\[{{<]at[)\]}}>]\s?{_HOST}\S*"
    r'|"[^"\n]{1,64}"@\S+'
    r")",
    re.IGNORECASE,
)
_PIPERMAIL_SENDER = re.compile(
    rf"(?P<user>\S+) (?:at|en|{_GARBLED_AT}) (?P<host>[^\s<>]+)(?: \((?P<name>.*)\))?"
)
_VIA = re.compile(r"'?(?P<name>.*?)'? \(?via .*", re.IGNORECASE)
_SHARED = re.compile(r"(?:no-?reply|notifications|jira)@")


def without_addresses(text: str) -> str:
    """Errs on the safe side: "look at example.org" goes too."""
    return _ADDRESS.sub("", text)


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
    """`originals` are the headers that may hold the writer's own address, where a list has put its own."""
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
    name = " ".join(without_addresses(name).split()).strip(" '\",")
    # In lower case, so that a real name in another message is the one shown.
    return Printed(name or f"writer {key[:6]}", id=f"mail-{key}")
