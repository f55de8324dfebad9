"""The offices that the records give speakers, such as "Bundesminister der Finanzen"."""

from mavenrank.errors import NotFoundError
from mavenrank.questions.cache import remembered
from mavenrank.questions.finding import not_found
from mavenrank.questions.scope import Scope
from mavenrank_cypher.wording import option
from mavenrank_loaders.ids import folded

_SHOWN = 5


def offices_like(scope: Scope, wanted: str) -> list[str]:
    """Find the offices that start with these words or, if none does, those that contain them.

    So "Bundesminister der Finanzen" leaves out the "Staatssekretär beim Bundesminister der Finanzen".
    """
    if not (offices := _offices(scope)):
        raise NotFoundError(
            "The records of this corpus give no offices.", "Leave out " + option("office") + "."
        )
    text = folded(" ".join(wanted.split()))
    starting = [office for office in offices if folded(office).startswith(text)]
    if found := starting or [office for office in offices if text in folded(office)]:
        return found
    raise not_found("office", wanted, offices, f"The commonest are {'; '.join(offices[:_SHOWN])}.")


def office_notes(scope: Scope, wanted: str | None) -> list[str]:
    offices = offices_like(scope, wanted) if wanted else []
    if len(offices) < 2:
        return []
    more = f"; and {len(offices) - _SHOWN:,} more" if len(offices) > _SHOWN else ""
    return [f"{len(offices):,} offices fit: {'; '.join(offices[:_SHOWN])}{more}."]


@remembered(8)
def _offices(scope: Scope) -> list[str]:
    return [row["office"] for row in scope.read("debates/offices")]
