"""What the records and rosters say of each speaker, such as their gender."""

from mavenrank.questions.cache import remembered
from mavenrank.questions.scope import Scope
from mavenrank_loaders.stored import ATTRIBUTE_PREFIX


@remembered(8)
def speaker_attributes(scope: Scope) -> dict[str, dict[str, str]]:
    """Give each speaker's attributes, by their id."""
    names = scope.corpus.get("attributes", [])
    rows = scope.read("read/speaker_attributes", properties=[ATTRIBUTE_PREFIX + name for name in names])
    return {
        row["id"]: {name: str(value) for name, value in zip(names, row["values"], strict=True) if value}
        for row in rows
    }


@remembered(8)
def speaker_names(scope: Scope) -> dict[str, str]:
    """Give each speaker's name, by their id."""
    return dict(scope.read("debates/people")[0]["names"])
