"""ConvoKit's Fighting Words. It runs in an environment of its own, and imports nothing of MavenRank.

python benchmarks/convokit_peer.py INPUT.json OUTPUT.json
"""

import json
import resource
import sys
import time
from pathlib import Path

import numpy as np
from convokit import Corpus, Speaker, Utterance
from convokit.fighting_words import FightingWords
from sklearn.feature_extraction.text import CountVectorizer


def fitted(model: FightingWords, texts: list[str], is_a: list[bool]) -> FightingWords:
    sides = {True: Speaker(id="a"), False: Speaker(id="b")}
    utterances = [
        Utterance(id=str(number), speaker=sides[side], conversation_id=str(number), text=text)
        for number, (text, side) in enumerate(zip(texts, is_a, strict=True))
    ]
    return model.fit(
        Corpus(utterances=utterances),
        lambda each: each.speaker.id == "a",
        lambda each: each.speaker.id == "b",
    )


if __name__ == "__main__":
    given = json.loads(Path(sys.argv[1]).read_text())
    start, cpu_start = time.perf_counter(), time.process_time()
    fitted(FightingWords(), given["texts"], given["is_a"])
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    counter = CountVectorizer(
        vocabulary=given["vocabulary"],
        ngram_range=(1, 3),
        token_pattern=r"\S+",
        lowercase=False,
        dtype=np.int32,
    )
    model = FightingWords(text_func=lambda each: each.text, cv=counter, prior=np.array(given["prior"]))
    z = fitted(model, given["stemmed"], given["is_a"]).ngram_zscores
    Path(sys.argv[2]).write_text(
        json.dumps([seconds, cpu_seconds, peak, "", [z[term] for term in given["vocabulary"]]])
    )
