"""Our figures for made-up debates, where the truth is known."""

from mavenrank.render.tables import PrintedTable, markdown
from tests.support.simulated_debates import coverage


def simulation_parts() -> dict[str, object]:
    rows = []
    for granularity, debates in (
        ("speech", 3),
        ("speech", 10),
        ("speech", 50),
        ("speaker", 3),
        ("speaker", 10),
        ("speaker", 50),
    ):
        held, width, chance, in_top_five = coverage(debates, 10, 5, granularity)
        rows.append(
            {
                "Granularity": granularity,
                "Debates": debates,
                "Intervals": len(held),
                "Hold the true rank": float(held.mean()),
                "Mean width in places": round(width.mean()),
                "In the top five where the chance is over 0.8": float(in_top_five[chance > 0.8].mean()),
                "Where it is under 0.1": float(in_top_five[chance < 0.1].mean()),
            }
        )
    return {"coverage": markdown(PrintedTable.of(rows)).strip()}
