"""A corpus's language: the user's word, else the one that most of its speeches state or seem to be in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.records import Speech
from mavenrank_loaders.store import codec
from mavenrank_loaders.store.language import ENOUGH_TO_DETECT, detect_language
from mavenrank_loaders.store.staging import Staging
from mavenrank_loaders.store.writer import stored_speeches

_Staged = Callable[[int], Sequence[Speech]]
_SAMPLED_SPEECHES = 120
_SAMPLED_CHARACTERS = 500


@dataclass(frozen=True)
class Language:
    code: str | None
    basis: Literal["user", "records", "too little text"] | None


def corpus_language(
    graph: Graph, corpus: str, staging: Staging, state: Row, chosen: str | None, stated: Mapping[str, int]
) -> Language:
    """Of the debates as they will stand. `stated` are the languages that this load's files state."""
    if chosen:
        return Language(chosen, "user")
    stored = Language(state.get("language"), state.get("language_basis"))
    if stated and stored.code not in (None, *stated) and stored.basis != "too little text":
        commonest = max(sorted(stated), key=stated.__getitem__)
        raise ConflictError(
            f"These records are in the language {commonest!r}, and the corpus is in {stored.code!r}.",
            "Load them as a corpus of their own, or name the language for all of it with `language=`.",
        )
    if stored.basis == "user":
        return stored
    pieces = (
        (debate.id, part, content)
        for debate in staging.planned()
        for part, content in zip(debate.parts, debate.contents, strict=True)
    )
    return _commonest(graph, corpus, pieces, lru_cache(1)(staging.speeches))


def note_who_chose_the_language(graph: Graph, corpus: str, ping: Ping) -> None:
    """The first release did not record it. One that the speeches do not bear out was the user's word."""
    rows = graph.stream("load/stored_debates", prefix=key(corpus))
    pieces = [(row["id"], part, 0) for row in rows for part in codec.PARTS.decode(row["parts"])]
    found = _commonest(graph, corpus, pieces, lambda _: ())
    ping()
    graph.write("migration/language_basis", key=key(corpus), found=found.code, basis=found.basis)


def _commonest(
    graph: Graph, corpus: str, pieces: Iterable[tuple[str, Part, int]], staged: _Staged
) -> Language:
    """Each piece is a debate's id, a part of it, and where that is staged, or 0 if it is stored."""
    votes: Counter[str] = Counter()
    unstated = []
    for debate, part, content in pieces:
        if part.heading.language:
            votes[part.heading.language] += part.size
        else:
            unstated.append((debate, part.digest, part.size, content))
    total = sum(size for _, _, size, _ in unstated)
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
    parts: list[tuple[str, str, int, int]],
    total: int,
    staged: _Staged,
) -> list[str]:
    """Evenly spaced speeches, which are the same however the corpus was divided among loads."""
    step, passed = -(-total // _SAMPLED_SPEECHES), 0
    chosen = []
    for debate, digest, size, content in parts:
        chosen += [(debate, digest, content, at) for at in range(-passed % step, size, step)]
        passed += size
    wanted = sorted({debate for debate, _, content, _ in chosen if not content})
    stored: dict[tuple[str, str], list[str]] = defaultdict(list)
    for debate, contents in stored_speeches(graph, corpus, wanted).items() if wanted else ():
        for part, speeches in contents.items():
            stored[debate, part.digest] = [speech.text for speech in speeches]
    return [
        (staged(content)[at].text if content else stored[debate, digest][at])[:_SAMPLED_CHARACTERS]
        for debate, digest, content, at in chosen
    ]
