"""Where each word stands in a corpus's heckles. They are short, so this is kept in memory alone."""

from mavenrank.analysis.text.concordance import Concordance
from mavenrank.analysis.text.matching import Rule
from mavenrank.analysis.text.words import Stemmer
from mavenrank.questions.cache import remembered
from mavenrank.questions.scope import Scope
from mavenrank.questions.words.speech_index import Matches


def matching_heckles(scope: Scope, rule: Rule) -> Matches:
    ids, texts, concordance = _index(scope)
    return Matches(ids, concordance.find(rule, lambda places, _: ((each, texts[each]) for each in places)))


@remembered(2)
def _index(scope: Scope) -> tuple[list[str], list[str], Concordance]:
    [row] = scope.read("heckles/texts")
    return row["ids"], row["texts"], Concordance.of([row["texts"]], Stemmer.of(scope.language))
