"""The chair, whatever the format."""

from dataclasses import replace

from mavenrank_loaders.customs.chairs import Voice, voice_of
from mavenrank_loaders.records import Debate, Role, Speech


def with_chairs(debate: Debate) -> Debate:
    """With the chair's role on each turn whose printed name or label is a presiding officer's."""
    if not any(map(_is_unmarked_chair, debate.speeches)):
        return debate
    speeches = (
        replace(each, role=Role.CHAIR) if _is_unmarked_chair(each) else each for each in debate.speeches
    )
    return replace(debate, speeches=tuple(speeches))


def _is_unmarked_chair(speech: Speech) -> bool:
    name = speech.speaker.name if speech.speaker else None
    return speech.role is Role.MEMBER and voice_of(name, note=speech.label) is Voice.CHAIR
