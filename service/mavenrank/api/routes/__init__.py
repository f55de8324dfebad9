"""One module per family of questions, in the order in which /docs shows them."""

from mavenrank.api.routes import (
    building,
    comparisons,
    debates,
    exports,
    language,
    people,
    phrases,
    rankings,
    rates,
    topics,
    words,
)

FAMILIES = [
    family.router
    for family in (
        building,
        topics,
        rankings,
        people,
        debates,
        rates,
        words,
        language,
        phrases,
        comparisons,
        exports,
    )
]
ROUTERS = [building.database, *(family.routes for family in FAMILIES)]
