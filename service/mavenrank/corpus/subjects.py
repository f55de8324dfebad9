"""The parameters that say what a ranking is on."""

import datetime as dt
from typing import Annotated

from mavenrank.corpus.asking import ClashingOptionsError
from mavenrank.corpus.options import Option
from mavenrank.questions.rankings.subjects import Subject
from mavenrank_cypher.wording import option
from mavenrank_loaders.records import Occasion

Topic = Annotated[str | None, Option("An id or a name.")]
About = Annotated[
    list[str] | None,
    Option("In place of a topic: a word or phrase that names a subject. Repeatable.", most=20),
]
Office = Annotated[
    str | None,
    Option(
        "List only who spoke in an office with this in its name, in any, or in none. "
        "With backbench, also leave out who leads a group or a committee."
    ),
]
Party = Annotated[str | None, Option("List only the speakers of this party.")]
OF_SUBJECTS = ("about", "compounds", "without")


def subject_of(
    topic: str | None,
    about: list[str] | None,
    period: str | None,
    since: dt.date | None,
    until: dt.date | None,
    occasion: Occasion | None,
    compounds: bool | None,
    without: list[str] | None,
    overall: bool | None = None,
) -> Subject:
    """Join the options into a `Subject`. `overall` is None where a question does not offer it."""
    if bool(topic) + bool(about) + bool(overall) != 1:
        subject = "a subject as in " + option("about", "WORD")
        choices = (
            "a topic or " + subject
            if overall is None
            else "a topic, " + subject + ", or " + option("overall", True)
        )
        raise ClashingOptionsError("Say what the ranking is on.", "Give one of these: " + choices + ".")
    if not about and (without or compounds is not None):
        raise ClashingOptionsError(
            option("without") + " and " + option("compounds") + " apply only to a subject.", "Leave them out."
        )
    return Subject(topic, tuple(about or ()), period, since, until, compounds, tuple(without or ()), occasion)
