"""Committee seats from the rows of an assignments file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mavenrank_loaders.formats.stewart_woon.entries import Entry
from mavenrank_loaders.formats.stewart_woon.members import SeatHolder, commonest
from mavenrank_loaders.records import Committee, Membership, Printed, Record, Skipped

# The files spell these in several ways, and some were renamed. Each has its latest name.
_NAMES = {
    305: "Agriculture, Nutrition, and Forestry",
    306: "Appropriations",
    308: "Armed Services",
    314: "Banking, Housing, and Urban Affairs",
    316: "Budget",
    321: "Commerce, Science, and Transportation",
    330: "Energy and Natural Resources",
    332: "Environment and Public Works",
    336: "Finance",
    338: "Foreign Relations",
    344: "Homeland Security and Governmental Affairs",
    358: "Judiciary",
    362: "Health, Education, Labor, and Pensions",
    380: "Rules and Administration",
    384: "Small Business and Entrepreneurship",
    388: "Veterans' Affairs",
    419: "Aging",
    432: "Intelligence",
    434: "Ethics",
    435: "Indian Affairs",
    500: "Joint Committee on the Library",
    501: "Joint Committee on Printing",
    503: "Joint Committee on Taxation",
    507: "Joint Economic Committee",
}
_FIRST_JOINT = 500
_FIRST_NON_COMMITTEE = 661
_ROLES: dict[int | None, str] = {
    **dict.fromkeys(range(11, 17), "chair"),
    **dict.fromkeys(range(21, 25), "ranking"),
    **dict.fromkeys(range(81, 87), "vice chair"),
}
_LEADER_BY_SIDE: dict[int | None, str] = {1: "chair", 2: "ranking"}
_MINORITY = 2
_REPLACEMENTS = (6, 7, 8)


def seats_of(members: Sequence[SeatHolder], chamber: str) -> Iterator[Record]:
    committees: dict[int, list[tuple[SeatHolder, Entry]]] = defaultdict(list)
    for member in members:
        for entry in member.entries:
            code = entry.row.integer("committee code")
            if code and code < _FIRST_NON_COMMITTEE:
                committees[code].append((member, entry))
            else:
                yield Skipped("rows for a party's leadership or for no committee")
    for code, seats in sorted(committees.items()):
        committee = Committee(str(code), _NAMES.get(code) or _latest_name(code, seats, chamber))
        coded = {(entry.congress, _coded_role(entry)) for _, entry in seats}
        yield committee
        for member, entry in seats:
            role = _coded_role(entry) or (code < _FIRST_JOINT and _uncoded_role(entry, coded)) or "member"
            yield _membership(member, entry, committee, role)


def _latest_name(code: int, seats: Sequence[tuple[SeatHolder, Entry]], chamber: str) -> str:
    latest = max(entry.congress for _, entry in seats)
    name = commonest(entry.row.label("committee name") for _, entry in seats if entry.congress == latest)
    return f"{name or f'Committee {code}'} ({chamber})"


def _coded_role(entry: Entry) -> str | None:
    role = _ROLES.get(entry.row.integer("senior party member"))
    # The files give a few ranking members a chair's code.
    return "ranking" if role == "chair" and entry.row.integer("maj/min") == _MINORITY else role


def _uncoded_role(entry: Entry, coded: set[tuple[int, str | None]]) -> str | None:
    """The role of a side's first original member, where nobody is coded as chair or ranking member."""
    role = _LEADER_BY_SIDE.get(entry.row.integer("maj/min"))
    filled = (entry.congress, role) in coded or (
        role == "ranking" and (entry.congress, "vice chair") in coded
    )
    return role if entry.row.integer("rank within party") == 1 and not filled else None


def _membership(member: SeatHolder, entry: Entry, committee: Committee, role: str) -> Membership:
    person, term, row = member.person(0), member.terms[entry.congress], entry.row
    left = any(each.left for each in member.entries if each.congress == entry.congress)
    end = min(filter(None, (entry.terminated, term.end))) if left else entry.terminated
    return Membership(
        Printed(person.name, person.ids[0], person.surname, person.given, term.party, term.seat),
        committee,
        str(entry.congress),
        min(filter(None, (entry.appointed, end))) if entry.appointed else None,
        end,
        # A replacement's rank counts the replacements, so 1 would be mistaken for the top of the party.
        None if row.integer("maj/min") in _REPLACEMENTS else row.integer("rank within party"),
        row.number("committee seniority"),
        role,
    )
