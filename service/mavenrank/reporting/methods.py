"""How the results were made, as a paragraph of methods and as the commands that redo it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePath, PurePosixPath

from mavenrank.questions.corpora import AnalysisSummary, CorpusSummary
from mavenrank.questions.sources import LoadedSource
from mavenrank_cypher.wording import call


def methods(
    corpus: CorpusSummary,
    analysis: AnalysisSummary,
    sources: Sequence[LoadedSource],
    thresholds: Sequence[float],
    questions: set[str],
) -> str:
    """Write the paragraph of methods, for a report with these thresholds and these questions."""
    settings = analysis.parameters
    dates = sorted(day for each in sources for day in (each.first_date, each.last_date) if day)
    stems = {
        "snowball": f"reduced to Snowball stems where there are any for the language ({corpus.language})",
        "porter": "reduced to Porter stems",
        "none": "not stemmed",
    }[settings["stemmer"]]
    sentences = [
        f"The corpus has {corpus.speeches:,} speeches by {corpus.speakers:,} speakers in "
        f"{corpus.debates:,} debates" + (f", from {dates[0]} to {dates[-1]}." if dates else "."),
        f"A speaker's speeches in one debate form a document, which gives {corpus.documents:,} documents; "
        "the chair and unidentified speakers have none.",
        f"Each document belongs to one of {analysis.topics:,} topics, {_topics(settings['topics'])}.",
        f"Words were {stems}, and weighted by tf-idf within each topic.",
        "Within a topic and period, an edge weighted by the cosine joins two documents whose cosine exceeds "
        f"{_threshold(settings['threshold'], thresholds)}.",
        "A speaker's MavenRank (Fader et al. 2007) is the sum of their documents' PageRank in that graph, "
        f"with an escape probability of {settings['escape']:g}.",
    ]
    further = {
        "Intervals for ranks come from resampling whole debates. A leader is named only where a paired "
        "test over the debates puts them ahead of every other speaker.": "intervals" in analysis.extras,
        "The evaluation regresses scores on seniority and rank in the related committees.": "evaluate"
        in questions,
        "Graphs of who interrupts whom follow Kaptein, Marx and Kamps (2009).": "interruptions" in questions,
        "Contrasts give the z of the log-odds ratio with an informative Dirichlet prior (Monroe, Colaresi "
        "and Quinn 2008), for the words that pass a test clustered by speaker at a false discovery rate "
        "of 10%.": "contrast" in questions,
        "Emphasis is a party's share of words on a topic over the chamber's, with errors clustered by "
        "debate.": "emphasis" in questions,
        "Rate ratios come from Poisson regressions with words spoken as the exposure, and jackknife errors "
        "clustered by speaker.": "rates" in questions,
        "Intervals for the rate of a phrase are quasi-Poisson, with the dispersion estimated between "
        "debates.": "trend" in questions,
        "Phrases took off, or crossed to a party, where the rate of debates that use them jumped most "
        "against the earlier rate, by the Poisson log-likelihood ratio.": "phrases" in questions,
    }
    return " ".join([*sentences, *(sentence for sentence, due in further.items() if due)])


def topic_choice(stored: str) -> str:
    """Name a choice of topics without a file's folder, which is the author's own affair."""
    return PurePath(stored).name


def _topics(stored: str) -> str:
    if stored == "auto" or stored.isdigit():
        return "found in the text by a multinomial mixture model"
    if stored == "given":
        return "as labelled in the records"
    if stored in ("cap", "us-senate"):
        return f"by a multinomial mixture model with the model-labelled seed words of the scheme {stored}"
    return f"from the file {topic_choice(stored)}"


def _threshold(setting: float | str, fitted: Sequence[float]) -> str:
    if setting != "auto":
        return f"{setting:g}"
    span = f" (from {min(fitted):.3f} to {max(fitted):.3f} in the rankings reported)" if fitted else ""
    return (
        "a threshold that is fitted to each graph: the highest, at most 0.25, that leaves 6 edges per "
        f"document or 28% of all pairs, whichever is fewer{span}"
    )


def building(
    corpus: CorpusSummary, analysis: AnalysisSummary, sources: Sequence[LoadedSource]
) -> Iterator[str]:
    """Give the commands that load and analyse the files, folders or archives that the author named."""
    named = (each for each in sources if not each.repeats)
    for (_, options), loaded in groupby(named, key=lambda each: (each.loaded_at, each.options)):
        paths = dict.fromkeys(f"./{PurePosixPath(each.name).parts[0]}" for each in loaded)
        chosen = options | {"language": corpus.language, "on_conflict": "add"}
        yield call(corpus.name, "load", *paths, **chosen).command()
    chosen = {name: analysis.parameters[name] for name in ("threshold", "escape", "stemmer")}
    topics = topic_choice(analysis.parameters["topics"])
    yield call(corpus.name, "analyze", topics=topics, **chosen, extras=analysis.extras).command()
