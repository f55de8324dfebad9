"""Our figures for made-up debates, where the truth is known."""

from mavenrank.render.tables import PrintedTable, markdown
from tests.support.simulated_debates import coverage, named_leader

_TOPICS = 200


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
    return {"coverage": markdown(PrintedTable.of(rows)).strip(), **_leader_parts()}


def _leader_parts() -> dict[str, str]:
    def named(debates: int, shares: list[int], turns: int, repeats: bool = False) -> list[int | None]:
        return [named_leader(seed, debates, shares, turns, repeats) for seed in range(_TOPICS)]

    def anyone(leaders: list[int | None]) -> float:
        return 1 - leaders.count(None) / _TOPICS

    rows = [
        {"Debates": debates}
        | {
            f"{speakers} speakers, {turns} turns": anyone(named(debates, [1] * speakers, turns))
            for speakers, turns in ((2, 2), (5, 3), (10, 5), (20, 10))
        }
        for debates in (3, 10, 30, 100)
    ]
    threefold = [3] + [1] * 19
    return {
        "alike": markdown(PrintedTable.of(rows)).strip(),
        "threefold": f"{named(30, threefold, 10, repeats=True).count(0) / _TOPICS:.1%}",
        "threefold_once": f"{named(30, threefold, 10).count(0) / _TOPICS:.1%}",
        "two_ahead": f"{anyone(named(30, [4, 4] + [1] * 18, 5)):.1%}",
    }
