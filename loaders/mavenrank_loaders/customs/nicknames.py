"""Short forms of first names. They are model-labelled, and never join two names without other evidence."""

import re
from difflib import SequenceMatcher

_FAMILIES = """
    abraham abe, albert al bert, alexander alex sandy sasha, alfred fred alf, andrew andy drew,
    anthony antony tony, barbara barb, benjamin ben, bernard bernie,
    catherine katherine kathryn kathleen kate katie kathy cathy kay, charles charlie chuck chip,
    christopher chris kit, cynthia cindy, daniel dan danny, david dave, deborah debra debbie deb, donald don,
    dorothy dot, douglas doug, edward ed eddie ted ned, elizabeth liz beth betty betsy lizzie, eugene gene,
    francis frank, frederick freddie, gerald gerry jerry, gregory greg, harold hal, henry hank harry,
    jacob jake, james jim jimmy jamie, jeffrey jeff, jennifer jen jenny, johannes hans jan, john jack johnny,
    jonathan jon, joseph joe joey, judith judy, kenneth ken, lawrence larry, leonard len,
    margaret maggie meg peggy, matthew matt, michael mike mick, mitchell mitch, nicholas nick,
    patricia trish patty, patrick pat paddy, peter pete, philip phillip phil, randolph randall randy,
    raymond ray, rebecca becky, richard dick rick rich, robert bob bobby rob, ronald ron, samuel sam,
    stephen steven steve, susan sue, theodore theo ted, thomas tom tommy, timothy tim, victoria vicky,
    virginia ginny, walter walt, wilhelm willem willy wim, william bill billy will
"""
_FORMAL: dict[str, list[str]] = {}
for _family in map(str.split, _FAMILIES.split(",")):
    for _name in _family:
        _FORMAL.setdefault(_name, []).append(_family[0])


def formal_names(given: str) -> list[str]:
    """The formal names for which a first name in lower case may stand."""
    return _FORMAL.get(given, [given])


def may_be_one_name(one: str, other: str) -> bool:
    """Whether two words in lower case are the same but for a short form, an initial or a slip."""
    short, long = sorted((one, other), key=len)
    # Uli for Ulrich, Steffi for Stefanie.
    pet = re.fullmatch(r"(\w\w+?)(?:(?<=(\w))\2)?(?:ie?|y)", short)
    return (
        long.startswith(short)
        or bool(pet and long.startswith(pet[1]) and len(long) > len(short) + 1)
        or not set(formal_names(one)).isdisjoint(formal_names(other))
        or SequenceMatcher(None, min(one, other), max(one, other)).ratio() >= 0.8
    )
