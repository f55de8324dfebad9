"""The explorer's views as Cypher that stands alone, for Neo4j Browser."""

import re

from pydantic import Field

from mavenrank.questions.answers import Answer
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, find_debate
from mavenrank.questions.words.queries import Query, fitting
from mavenrank_cypher.catalogue import statement

_SPEECHES_SHOWN = 25
_PARAMETER = re.compile(r"\$(\w+)")


class BrowserLink(Answer):
    query: str = Field(description="Cypher with its values written in. It only reads.")
    url: str | None = Field(
        default=None,
        description="Neo4j Browser with the query in its editor. "
        "Null unless the database is the managed one and the service is for this machine only.",
    )


def topic_view(scope: Scope, topic: str, period: str | None, granularity: Granularity) -> BrowserLink:
    return _link(
        "topic",
        prefix=scope.key(""),
        topic=scope.topic(topic).id,
        period=scope.analysed_period(period),
        granularity=granularity,
    )


def speaker_view(scope: Scope, speaker: str, period: str | None) -> BrowserLink:
    last = (scope.corpus.get("periods") or [""])[-1]
    key = scope.key(scope.speaker(speaker).id)
    return _link("speaker", speaker=key, period=scope.period(period) if period else last)


def debate_view(scope: Scope, debate: str) -> BrowserLink:
    return _link("debate", debate=scope.key(find_debate(scope, debate).id))


def search_view(scope: Scope, query: Query) -> BrowserLink:
    best = fitting(scope, query, Selection(), None).best_first[:_SPEECHES_SHOWN]
    return _link("search", speeches=[scope.key(fit.speech) for fit in best])


def literal(value: str | list[str]) -> str:
    r"""Write a value as Cypher.

    >>> print(literal(["O'Neill", "a\\b\n"]))
    ['O\'Neill', 'a\\b\u000a']
    """
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    text = value.replace("\\", "\\\\").replace("'", "\\'")
    return (
        "'" + re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", lambda sign: f"\\u{ord(sign[0]):04x}", text) + "'"
    )


def _link(view: str, **values: str | list[str]) -> BrowserLink:
    # One pass, so that a `$` in a value is left alone.
    query = _PARAMETER.sub(lambda name: literal(values[name[1]]), statement(f"browser/{view}"))
    return BrowserLink(query=query.strip())
