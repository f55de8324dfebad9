"""The filters that choose who is listed in a ranking. They change no score and no rank."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

from mavenrank.questions.people.offices import offices_like
from mavenrank.questions.people.parties import UNKNOWN, find_group, party_colours
from mavenrank.questions.scope import Scope

BACKBENCH = "backbench"
_ANY_OR_NONE = {"any": "with an office", "none": "without an office", BACKBENCH: "on the back benches"}


class _Placed(Protocol):
    party: str | None
    office: str | None


Placed = TypeVar("Placed", bound=_Placed)


class Listing(NamedTuple):
    office: str | None = None
    party: str | None = None

    def __bool__(self) -> bool:
        return bool(self.office or self.party)

    def __str__(self) -> str:
        """Describe the listed, in words that can follow "speakers".

        >>> str(Listing("none", "Moorland")), str(Listing("Whip"))
        ('from Moorland without an office', 'in the office “Whip”')
        """
        office = self.office and _ANY_OR_NONE.get(self.office.lower(), f"in the office “{self.office}”")
        return " ".join(filter(None, [self.party and f"from {self.party}", office]))

    @property
    def is_of_backbenchers(self) -> bool:
        """Whether those who hold a leading post must be left out too, which `choose` cannot see."""
        return (self.office or "").lower() == BACKBENCH

    def looked_up(self, scope: Scope) -> Self:
        """Spell the party as the corpus does, and refuse one that it lacks."""
        return self._replace(party=self.party and find_group("party", self.party, party_colours(scope)))

    def choose(self, scope: Scope, speakers: Sequence[Placed]) -> list[Placed]:
        chosen = [each for each in speakers if not self.party or (each.party or UNKNOWN) == self.party]
        if not self.office:
            return chosen
        if self.office.lower() in _ANY_OR_NONE:
            return [each for each in chosen if bool(each.office) == (self.office.lower() == "any")]
        wanted = [f"; {office}; " for office in offices_like(scope, self.office)]
        return [each for each in chosen if any(office in f"; {each.office}; " for office in wanted)]


EVERYONE = Listing()
