"""Every speaker's and every arrow's word cloud in the Dutch debates, beside wayward.

python -m benchmarks.clouds DATA WORK_FOLDER

Both sides start from the same stems, on one core. wayward starts its EM from a uniform model and removes no
terms, and is timed like that. To compare answers, its EM is driven a step at a time by the paper's rules.
"""

import json
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

import numpy as np

from benchmarks.measure import Line, measure, same_numbers
from mavenrank.analysis.text.parsimony import ITERATIONS, MIXTURE, THRESHOLD, parsimonious, two_step


@dataclass
class Talk:
    """One debate's stems."""

    everything: list[str] = field(default_factory=list)
    floor: dict[str, list[str]] = field(default_factory=dict)
    arrows: dict[str, dict[str, list[str]]] = field(default_factory=dict)
    """By source, then by target."""


def _talks(data: Path) -> list[Talk]:
    # Imported here, so that they do not count in the measured processes' memory.
    from mavenrank.analysis.text.words import Stemmer, words
    from mavenrank_loaders.formats import vlos
    from mavenrank_loaders.identity.attribution import WhoIsWho
    from mavenrank_loaders.reading import ReadOptions, Source
    from mavenrank_loaders.records import Debate
    from mavenrank_loaders.storage.parts import part_of
    from mavenrank_loaders.write.structure import structure_of

    pieces = defaultdict(list)
    for path in sorted((data / "nl-vlos").glob("*.xml")):
        for record in vlos.FORMAT.read(Source.of(path), ReadOptions()):
            if isinstance(record, Debate):
                pieces[record.key].append(record)
    parts = {key: [part_of(piece)[0] for piece in found] for key, found in pieces.items()}
    who_is_who, talks = WhoIsWho([], parts.values, "nl"), []
    for key, found in pieces.items():
        debate = structure_of(
            key, parts[key], [piece.speeches for piece in found], who_is_who.attribution(parts[key])
        )
        stems = [Stemmer.of("nl").stems(words(speech.text)) for speech in debate.speeches]
        talk = Talk(list(chain.from_iterable(stems)))
        for (speaker, _), turns in debate.documents.items():
            said = [stem for turn in turns if debate.holds_floor[turn] for stem in stems[turn]]
            talk.floor.setdefault(speaker, []).extend(said)
        for link in debate.links:
            source, target = debate.speakers[link.source].id, debate.speakers[link.target].id
            talk.arrows.setdefault(source, {}).setdefault(target, []).extend(stems[link.source])
        talks.append(talk)
    return talks


def _read(path: Path) -> list[Talk]:
    return [Talk(**talk) for talk in json.loads(path.read_text())]


def _ours(path: Path):
    talks = _read(path)

    def work():
        clouds = []
        for talk in talks:
            debate = Counter(talk.everything)
            clouds += [parsimonious(Counter(said), debate) for said in talk.floor.values() if said]
            for arrows in talk.arrows.values():
                made = Counter(chain.from_iterable(arrows.values()))
                clouds += [two_step(Counter(said), debate, made) for said in arrows.values() if said]
        return clouds

    return work


def _as_published(model, said):
    found = model.top(len(set(said)), said, max_iter=ITERATIONS, eps=-np.inf)
    return {term: weight for term, weight in found if weight >= THRESHOLD}


def _by_the_paper(model, said):
    counts, _ = model._document_model(said)
    estimate = np.log(counts / counts.sum())
    for _ in range(ITERATIONS):
        estimate = model._EM(counts, estimate, None, 1, -np.inf)
        estimate[estimate < np.log(THRESHOLD)] = -np.inf
    found = {term: weight for term, weight in model.get_term_probabilities(estimate).items() if weight}
    whole = sum(found.values())
    return {term: weight / whole for term, weight in found.items()}


def _peer(path: Path, fit=_as_published):
    from wayward import ParsimoniousLM

    talks = _read(path)

    def against(*texts):
        # It overlooks the first word of its vocabulary, so a dummy goes first and then loses its share.
        model = ParsimoniousLM([[" "], *texts], MIXTURE)
        model.p_corpus -= np.log1p(-np.exp(model.p_corpus[0]))
        return model

    @np.errstate(divide="ignore", invalid="ignore")
    def work():
        clouds = []
        for talk in filter(lambda talk: talk.everything, talks):
            debate = against(talk.everything)
            clouds += [fit(debate, said) for said in talk.floor.values() if said]
            for arrows in talk.arrows.values():
                made = against(*arrows.values())
                for said in filter(None, arrows.values()):
                    survivors = fit(debate, said)
                    clouds.append(fit(made, [stem for stem in said if stem in survivors]))
        return clouds

    return work


def lines(data: Path, folder: Path) -> list[Line]:
    path = folder / "talks.json"
    path.write_text(json.dumps([vars(talk) for talk in _talks(data)]))
    ours, peer = measure(_ours, path), measure(_peer, path)
    expected = _peer(path, _by_the_paper)()
    same = len(ours.answer) == len(expected) and all(map(same_numbers, ours.answer, expected))
    return [Line(f"All {len(expected):,} word clouds of the Dutch debates", ours, peer, same)]


if __name__ == "__main__":
    print(*lines(*map(Path, sys.argv[1:])), sep="\n")
