"""Who is in the chair, which Hansard's XML does not mark. The phrases and dates are model-labelled."""

import datetime as dt
import re

_TITLE = re.compile(
    r"(?:(?:Mr\.?|Madam|The) )+(?:(?:First|Second|Senior|Principal|Temporary|Acting|Deputy|Lord) )*"
    r"(?:Speaker|Chair(?:man)?|Presiding Officer)(?: of (?:Ways and Means|Committees))?(?: ?\(.*\))?"
    r"|.*\(in the Chair\)",
    re.IGNORECASE,
)
_CHAIRING = re.compile(
    r"Order[.,!]|The Question is[, ]|With this,? (?:it will be convenient|we may)"
    r"|(?:Thank you\. )?I (?:now )?call (?:the )?(?:shadow )?[A-Z][\w .’'-]{0,50}$"
)
# In office, the Speaker and the elected deputies take no other part in debate.
_TERMS = (
    ("John Bercow", "2009-06-22", "2019-11-04"),
    ("Lindsay Hoyle", "2010-06-08", "9999"),
    ("Dawn Primarolo", "2010-06-08", "2015-03-30"),
    ("Nigel Evans", "2010-06-08", "2013-09-09"),
    ("Nigel Evans", "2020-01-08", "2024-05-30"),
    ("Eleanor Laing", "2013-10-17", "2024-05-30"),
    ("Natascha Engel", "2015-06-03", "2017-05-03"),
    ("Rosie Winterton", "2017-06-28", "2024-05-30"),
    ("Nusrat Ghani", "2024-07-23", "9999"),
    ("Judith Cummins", "2024-07-23", "9999"),
    ("Caroline Nokes", "2024-07-23", "9999"),
)


def is_title(label: str) -> bool:
    """Whether a label is the chair's title, such as "Madam Deputy Speaker" or "The Temporary Chairman"."""
    return _TITLE.fullmatch(label) is not None


def is_chairing(text: str) -> bool:
    """Whether a turn opens as only the chair's do."""
    return _CHAIRING.match(text) is not None


def in_office(name: str, date: dt.date) -> bool:
    """Whether this is the Commons' Speaker or a deputy, for the years in which files print just a name."""
    return any(name == holder and start <= date.isoformat() <= end for holder, start, end in _TERMS)
