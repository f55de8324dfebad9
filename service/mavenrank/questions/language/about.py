"""The speeches on a subject."""

from typing import TYPE_CHECKING

from mavenrank.questions.cache import remembered
from mavenrank.questions.language.uses import Wording
from mavenrank.questions.rankings.subjects import scored_speeches
from mavenrank.questions.scope import Scope
from mavenrank.questions.words.queries import corpus_words

if TYPE_CHECKING:
    from mavenrank.words.numbered import Mask


@remembered(32)
def speeches_about(scope: Scope, wording: Wording) -> "Mask":
    """Tell for each stored text whether a ranking on the subject would score it, in any period."""
    import numpy as np

    about = np.zeros(len(corpus_words(scope).words), bool)
    about[scored_speeches(scope, wording.query)] = True
    return about
