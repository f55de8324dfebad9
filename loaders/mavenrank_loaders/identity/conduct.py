"""Whether someone presides, where their title leaves that open and only their part in the debate tells."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from mavenrank_loaders.customs.chairs import Voice, may_be_head_of_state, name_after, voice_of
from mavenrank_loaders.records import Role, Speech

_AN_OPENING = 1000
"""In characters: as much as a chair needs to open a sitting."""


def presiding_by_conduct(speeches: Sequence[Speech]) -> dict[str, bool]:
    """By printed name, for those who act otherwise than their title alone would suggest."""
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
        return before.role is Role.CHAIR or voice_of(names[at - 1], note=before.label) is Voice.CHAIR

    nameless = list(filter(may_be_head_of_state, doubtful))
    found = dict.fromkeys(nameless, False) if says_most(*nameless) else {}
    for name in (name for name in doubtful if name_after("of_a_state", name)):
        # A chair is printed in full, and may well be the only one who speaks.
        is_main_speaker = len(name_after("of_a_state", name)) == 1 and len(said) > 1 and says_most(name)
        if is_main_speaker or all(map(is_called_to_speak, turns[name])):
            found[name] = False
    heads = [name for name in doubtful if name_after("of_any_body", name)]
    caller = _who_calls_the_others(names, heads)
    return found | ({caller: True} if caller and not says_most(caller) else {})


def _who_calls_the_others(names: Sequence[str], candidates: Sequence[str]) -> str | None:
    """The one who speaks just before the first turns of most of the others, and of at least two."""
    first_after = {name: before for before, name in reversed(list(pairwise(["", *names]))) if name}
    called = Counter(first_after.values())
    caller = max(candidates, key=called.__getitem__, default=None)
    return caller if caller and called[caller] > max(1, (len(first_after) - 1) / 2) else None


@lru_cache(maxsize=50_000)
def _is_doubtful(name: str) -> bool:
    return may_be_head_of_state(name) or bool(
        name_after("of_a_state", name) or name_after("of_any_body", name)
    )
