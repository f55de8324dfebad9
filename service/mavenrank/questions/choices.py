"""What was asked for, so that a file made of the answer can say so."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

_IN_CAPTIONS = ("topic", "period", "debate", "about", "words", "overall")


@dataclass(frozen=True)
class Choices:
    """The arguments that differ from their defaults. Equal answers stay equal however they were asked for."""

    given: Mapping[str, object] = field(default_factory=dict, compare=False)

    def listed(self, without: Collection[str] = ()) -> str:
        """Word them for a reader.

        >>> Choices({"about": ["tax"], "without": ["a", "b"], "compounds": False, "min_count": 3}).listed()
        'about: tax; without: a, b; compounds: no; min count: 3'
        """
        pairs = ((name, value) for name, value in self.given.items() if name not in without)
        return "; ".join(f"{name.replace('_', ' ')}: {_worded(value)}" for name, value in pairs)

    @property
    def remarks(self) -> list[str]:
        """A line for beneath a figure or a table, whose caption names its subject already."""
        return [f"Choices – {listed}."] if (listed := self.listed(_IN_CAPTIONS)) else []


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
