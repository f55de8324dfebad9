"""A debate's heckles as the parameters of the statements that store them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from mavenrank_cypher.graph import Row, Step
from mavenrank_cypher.keys import key
from mavenrank_loaders.spacing import word_count
from mavenrank_loaders.write.structure import Structure


def heckle_rows(corpus: str, debate: Structure, speeches: Sequence[Row]) -> Row:
    """`speeches` holds the properties of each speech. Lists, not maps, keep the many rows small."""
    turns = []
    sums: Counter[tuple[str, str]] = Counter()
    for turn, hecklers in debate.hecklers.items():
        speech, target = debate.speeches[turn], debate.speakers[turn]
        heckles = []
        for heckle, who in zip(speech.heckles, hecklers, strict=True):
            at_speaker = debate.is_at_speaker(heckle, turn)
            maker = key(corpus, who.id) if who and who.id else None
            label = heckle.speaker.name if heckle.speaker else None
            party = who.party if who else None
            role, words = heckle.role.value, word_count(heckle.text)
            heckles.append([maker, heckle.text, party, role, label, heckle.offset, at_speaker, words])
            if at_speaker and who and maker and target and who.id != target.id:
                sums[maker, key(corpus, target.id)] += 1
        turns.append([speeches[turn]["mavenrank_key"], heckles])
    return {"turns": turns, "sums": [[*pair, count] for pair, count in sums.items()]}


def heckle_steps(new: Sequence[Row], known: Sequence[Row]) -> Iterator[Step]:
    """They follow the steps that write the debates' speeches."""

    def of(debate: Row) -> Row:
        return {"key": debate["properties"]["mavenrank_key"], **debate["heckles"]}

    if known:
        counts = [
            {"key": row["key"], "counts": {speech: len(heckles) for speech, heckles in row["turns"]}}
            for row in map(of, known)
        ]
        yield "heckles/clear", {"debates": counts}
    if heckled := [of(debate) for debate in (*new, *known) if debate["heckles"]["turns"]]:
        yield "heckles/write", {"debates": heckled}
