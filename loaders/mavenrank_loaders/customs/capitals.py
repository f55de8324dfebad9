"""Names that a record prints in capitals."""

import re


def name_cased(name: str) -> str:
    """The name with each word that is in capitals written as usual.

    >>> [name_cased(each) for each in ("O'MALLEY", "CATHY MCMORRIS", "Mr. McCAIN", "ClINTON", "van Dijk")]
    ["O'Malley", 'Cathy McMorris', 'Mr. McCain', 'Clinton', 'van Dijk']
    """
    return " ".join(_cased(word) if in_capitals(word) else word for word in name.split())


def in_capitals(text: str) -> bool:
    """Whether most of the letters are capitals, as in "McCAIN" or the slip "ClINTON"."""
    return sum(map(str.isupper, text)) > max(2 * sum(map(str.islower, text)), 1)


def _cased(word: str) -> str:
    if re.fullmatch(r"[IV]{2,3}|(?:\w\.)+", word):
        return word
    return re.sub(r"\bMc(\w)", lambda match: f"Mc{match[1].upper()}", word.title())
