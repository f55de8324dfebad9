"""The debates whose titles name a subject, and further words that could name it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from mavenrank.analysis.text.matching import Rule
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.questions.cache import remembered
from mavenrank.questions.scope import Scope
from mavenrank.questions.words.queries import corpus_words

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from mavenrank.words.finding import Found
    from mavenrank.words.numbered import Words

_MOST_FURTHER = 8


class FurtherWord(BaseModel):
    word: str
    documents: int = Field(description="How many of those about the subject use it.")


def titled_debates(scope: Scope, rule: Rule) -> set[str]:
    """Find the ids of the debates whose titles have a subject's words."""
    from mavenrank.words.finding import find

    ids, titles = _titles(scope)
    return {ids[place] for place in find(titles, rule).texts}


def further_words(scope: Scope, found: "Found", speeches: Sequence[Sequence[int]]) -> list[FurtherWord]:
    """Suggest words that the subject's documents use and few others do. `speeches` are each one's places."""
    from mavenrank.words.companions import companions

    if not speeches:
        return []
    surnames = [word for row in scope.read("read/speaker_names") for word in words(row["surname"] or "")]
    hidden = [word for form in (*found.forms, *found.rule.without) for word in form.split()]
    best = companions(found.words.gathered(speeches), _form_uses(scope), hidden + surnames)
    # The subject already finds a hyphenated word that has one of its own as a part.
    new = [each for each in best if set(found.forms).isdisjoint(words(each.word))]
    return [FurtherWord(word=each.word, documents=each.texts) for each in new[:_MOST_FURTHER]]


@remembered(3)
def _titles(scope: Scope) -> "tuple[list[str], Words]":
    from mavenrank.words.numbered import Words

    titles = dict(scope.read("analysis/titles")[0]["titles"])
    return list(titles), Words.of(list(titles.values()), Stemmer.of(scope.language))


@remembered(3)
def _form_uses(scope: Scope) -> "NDArray[np.int64]":
    return corpus_words(scope).words.form_uses()
