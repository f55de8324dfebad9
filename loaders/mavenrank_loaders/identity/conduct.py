"""Whether someone presides, where their title leaves that open and only their part in the debate tells."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from mavenrank_loaders.customs.chairs import Voice, may_be_head_of_state, name_after, plain_words, voice_of
from mavenrank_loaders.records import Role, Speech

_AN_OPENING = 1000
"""In characters: as much as a chair needs to open a sitting."""


def presiding_by_conduct(speeches: Sequence[Speech]) -> dict[str, bool]:
    """Tells, by printed name, whether those preside who act otherwise than their title suggests."""
    names = [speech.speaker.name if speech.speaker else "" for speech in speeches]
    doubtful = list(filter(_is_doubtful, dict.fromkeys(names)))
    if not doubtful:
        return {}
    said: Counter[str] = Counter()
    turns = defaultdict(list)
    for at, (name, speech) in enumerate(zip(names, speeches, strict=True)):
        said[name] += len(speech.text)
        turns[name].append(at)

    def says_most(*own: str) -> bool:
        return sum(said[name] for name in own) > max(_AN_OPENING, said.total() / 2)

    def is_called_to_speak(at: int) -> bool:
        if not at or names[at - 1] == names[at] or len(speeches[at].text) <= _AN_OPENING:
            return False
        before = speeches[at - 1]
        is_chair = before.role is Role.CHAIR or voice_of(names[at - 1], note=before.label) is Voice.CHAIR
        # A clerk counts as the chair, but gives nobody the floor.
        return is_chair and "clerk" not in names[at - 1].lower()

    nameless = list(filter(may_be_head_of_state, doubtful))
    found = dict.fromkeys(nameless, False) if says_most(*nameless) else {}
    for name in (name for name in doubtful if name_after("of_a_state", name)):
        # A chair is printed in full, and may well be the only one who speaks.
        is_main_speaker = len(name_after("of_a_state", name)) == 1 and len(said) > 1 and says_most(name)
        if is_main_speaker or all(map(is_called_to_speak, turns[name])):
            found[name] = False
    # "Chairman WREN" is "Chairman Wren".
    heads: dict[str, list[str]] = defaultdict(list)
    for name in (name for name in doubtful if name_after("of_any_body", name)):
        heads[plain_words(name)].append(name)
    places = {head: sorted(at for name in own for at in turns[name]) for head, own in heads.items()}
    places = {
        head: own
        for head, own in places.items()
        if not (says_most(*heads[head]) or is_called_to_speak(own[0]))
    }
    first_turns = {own[0] for name, own in turns.items() if name and plain_words(name) not in places}
    presiding = _callers(places, first_turns)
    opener = plain_words(names[0])
    if not presiding and opener in places and len(speeches[0].text) <= _AN_OPENING < said.total():
        presiding = [opener]
    return found | {name: True for head in presiding for name in heads[head]}


def _callers(turns: Mapping[str, Sequence[int]], first_turns: set[int]) -> list[str]:
    """Finds the chairs who call others: they speak before most first turns, each before at least two."""
    called = {head: sum(at + 1 in first_turns for at in own) for head, own in turns.items()}
    callers: list[str] = []
    for head in sorted(turns, key=lambda head: -called[head]):
        first, last = turns[head][0], turns[head][-1]
        if called[head] > 1 and not any(first < at < last for each in callers for at in turns[each]):
            callers.append(head)
    return callers if 2 * sum(called[head] for head in callers) > len(first_turns) else []


@lru_cache(maxsize=50_000)
def _is_doubtful(name: str) -> bool:
    return may_be_head_of_state(name) or bool(
        name_after("of_a_state", name) or name_after("of_any_body", name)
    )
