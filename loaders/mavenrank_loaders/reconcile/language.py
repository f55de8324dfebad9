"""A corpus's language: the user's word, else the one that most of its speeches state or seem to be in."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.read.language import ENOUGH_TO_DETECT, detect_language
from mavenrank_loaders.read.staging import Staging
from mavenrank_loaders.records import Speech
from mavenrank_loaders.storage.parts import DebatePart, Planned, size_of
from mavenrank_loaders.storage.queries import stored_speeches

_Staged = Callable[[int], Sequence[Speech]]
_SAMPLED_SPEECHES = 120
_SAMPLED_CHARACTERS = 500


@dataclass(frozen=True)
class Language:
    code: str | None
    basis: Literal["user", "records", "too little text"] | None


def corpus_language(
    graph: Graph,
    corpus: str,
    debates: Iterable[Planned],
    staging: Staging,
    state: Row,
    chosen: str | None,
    stated: Mapping[str, int],
) -> Language:
    """Gives the language of the debates as they will stand. `stated` counts those of this load's files."""
    if chosen:
        return Language(chosen, "user")
    stored = Language(state.get("language"), state.get("language_basis"))
    if stated and stored.code not in (None, *stated) and stored.basis != "too little text":
        commonest = max(sorted(stated), key=stated.__getitem__)
        raise ConflictError(
            f"These records are in the language {commonest!r}, and the corpus is in {stored.code!r}.",
            "Load them as a corpus of their own, or name the language for all of it with "
            + option("language")
            + ".",
        )
    if stored.basis == "user":
        return stored
    return commonest_language(graph, corpus, debates, staging.speeches)


def commonest_language(graph: Graph, corpus: str, debates: Iterable[Planned], staged: _Staged) -> Language:
    """Gives the language that most speeches state or seem to be in."""
    votes: Counter[str] = Counter()
    unstated = []
    for debate in debates:
        for part in debate.parts:
            if part.heading.language:
                votes[part.heading.language] += part.size
            else:
                unstated.append((debate, part))
    total = size_of(part for _, part in unstated)
    if votes and max(votes.values()) >= total:
        return Language(max(sorted(votes), key=votes.__getitem__), "records")
    texts = _sample(graph, corpus, unstated, -(-total // _SAMPLED_SPEECHES), lru_cache(1)(staged))
    if detected := detect_language(texts):
        votes[detected] += total
    is_enough = len(" ".join(texts).encode(errors="replace")) >= ENOUGH_TO_DETECT
    code = max(sorted(votes), key=votes.__getitem__, default=None)
    return Language(code, "records" if is_enough else "too little text")


def _sample(
    graph: Graph, corpus: str, parts: list[tuple[Planned, DebatePart]], step: int, staged: _Staged
) -> list[str]:
    """Takes evenly spaced speeches, which are the same however the corpus was divided among loads."""
    chosen, passed = [], 0
    for debate, part in sorted(parts, key=lambda each: (each[0].id, each[1].summary.digest)):
        start = 0 if part.content else size_of(debate.stored[: debate.stored.index(part)])
        chosen += [(debate.id, part.content, start + at) for at in range(-passed % step, part.size, step)]
        passed += part.size
    wanted = sorted({debate for debate, content, _ in chosen if not content})
    found = stored_speeches(graph, corpus, wanted) if wanted else {}
    stored = {debate: list(speeches.values()) for debate, speeches in found.items()}
    return [
        (staged(content) if content else stored[debate])[at].text[:_SAMPLED_CHARACTERS]
        for debate, content, at in chosen
    ]
