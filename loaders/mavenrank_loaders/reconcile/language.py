"""A corpus's language: the user's word, else the one that most of its speeches state or seem to be in."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Literal

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.read.language import ENOUGH_TO_DETECT, detect_language
from mavenrank_loaders.read.staging import Staging
from mavenrank_loaders.records import Speech
from mavenrank_loaders.storage.parts import Planned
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
    pieces = []
    for debate in debates:
        starts = dict(zip(debate.stored, starts_of(each.summary for each in debate.stored), strict=False))
        pieces += [(debate.id, each.summary, each.content, starts.get(each, 0)) for each in debate.parts]
    return commonest_language(graph, corpus, pieces, lru_cache(1)(staging.speeches))


def starts_of(parts: Iterable[Part]) -> Iterable[int]:
    return accumulate((part.size for part in parts), initial=0)


def commonest_language(
    graph: Graph, corpus: str, pieces: Iterable[tuple[str, Part, int, int]], staged: _Staged
) -> Language:
    """Gives the language of most speeches.

    A piece is a debate's id, a part of it, where that is staged or else 0, and where it is stored.
    """
    votes: Counter[str] = Counter()
    unstated = []
    for debate, part, content, start in pieces:
        if part.heading.language:
            votes[part.heading.language] += part.size
        else:
            unstated.append((debate, part.digest, part.size, content, start))
    total = sum(size for _, _, size, _, _ in unstated)
    if votes and max(votes.values()) >= total:
        return Language(max(sorted(votes), key=votes.__getitem__), "records")
    texts = _sample(graph, corpus, sorted(unstated), total, staged)
    if detected := detect_language(texts):
        votes[detected] += total
    is_enough = len(" ".join(texts).encode(errors="replace")) >= ENOUGH_TO_DETECT
    code = max(sorted(votes), key=votes.__getitem__, default=None)
    return Language(code, "records" if is_enough else "too little text")


def _sample(
    graph: Graph,
    corpus: str,
    parts: list[tuple[str, str, int, int, int]],
    total: int,
    staged: _Staged,
) -> list[str]:
    """Takes evenly spaced speeches, which are the same however the corpus was divided among loads."""
    step, passed = -(-total // _SAMPLED_SPEECHES), 0
    chosen = []
    for debate, _, size, content, start in parts:
        chosen += [(debate, content, start + at) for at in range(-passed % step, size, step)]
        passed += size
    wanted = sorted({debate for debate, content, _ in chosen if not content})
    found = stored_speeches(graph, corpus, wanted) if wanted else {}
    stored = {debate: list(speeches.values()) for debate, speeches in found.items()}
    return [
        (staged(content) if content else stored[debate])[at].text[:_SAMPLED_CHARACTERS]
        for debate, content, at in chosen
    ]
