"""The model's constants, which are stored with its results."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ModelSettings:
    background: float = 0.5
    """The share of a document's words that come from the corpus at large, whatever its topic."""
    prior_words: float = 100.0
    """How many words of the corpus at large each topic holds before it has any documents."""
    smoothing_days: float = 7.0
    """The standard deviation of the window in which topic shares are counted."""
    iterations: int = 15
    sample: int = 50_000
    """The most documents that the topics are learnt from. All are assigned."""
    vocabulary: int = 50_000
    least_support: float = 3.0
    """The seed support under which a document is taken to be on none of a scheme's topics."""
    title_support: float = 6.0
    """What a seed in a debate's title adds to the support of its documents."""
    procedure_words: int = 500
    """The longest document that a scheme's procedural topic learns from, lest it learn to be debate."""
    debate_pull: float = 0.25
    """How dominant and how alike a debate's leading topic must be to take in another. See `debates`."""
    most_topics: int = 40
    """The most topics that are found when their number is left open."""
