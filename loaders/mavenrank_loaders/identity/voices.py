"""The chair, and voices that only have a number, whatever the format."""

from collections.abc import Mapping
from dataclasses import replace

from mavenrank_loaders.customs.chairs import Voice, is_numbered, may_be_head_of_state, plain_words, voice_of
from mavenrank_loaders.identity.directory import Identified
from mavenrank_loaders.identity.summaries import Appearance, Attribution
from mavenrank_loaders.ids import digest, slug
from mavenrank_loaders.records import Debate, Role, Speech


def in_role(
    speech: Speech, speaker: Identified | None, attribution: Attribution, conduct: Mapping[str, bool]
) -> Speech:
    """Gives a speech its speaker's role and office. `conduct` is from `presiding_by_conduct`."""
    role = _role(speech, speaker, attribution, conduct)
    if speaker and speaker.office and role in (Role.MEMBER, Role.MINISTER):
        return replace(speech, role=Role.MINISTER, office=speech.office or speaker.office)
    return speech if role is speech.role else replace(speech, role=role)


def _role(
    speech: Speech, speaker: Identified | None, attribution: Attribution, conduct: Mapping[str, bool]
) -> Role:
    """Gives a speech's role: the format's, unless an alias, the name, label or office says otherwise."""
    if speaker and speaker.role is Role.MEMBER:
        return Role.MEMBER if speech.role is Role.CHAIR else speech.role
    titles = attribution.chair_titles
    if titles and any(plain_words(each) in titles for each in (speech.label, speech.office) if each):
        return Role.CHAIR
    if speech.speaker and (name := speech.speaker.name) in conduct:
        return Role.CHAIR if conduct[name] or plain_words(name) in titles else speech.role
    if speaker and speaker.role is Role.CHAIR and speech.role is not Role.GUEST:
        return Role.CHAIR
    if not speech.label or speech.role is Role.MINISTER or voice_of(note=speech.label) is not Voice.CHAIR:
        return speech.role
    # A guest who is called "The President" is a head of state.
    return speech.role if speech.role is Role.GUEST and may_be_head_of_state(speech.label) else Role.CHAIR


def in_meeting(appearance: Appearance, heading: Debate) -> Appearance:
    """Makes a "Speaker 1" a different person in each file and on each day, unless they have a party."""
    printed = appearance.printed
    if (
        not is_numbered(printed.name)
        or printed.party
        or printed.seat
        or printed.id not in (None, printed.name)
    ):
        return appearance
    meeting = heading.part if heading.key_may_clash and heading.part else heading.key
    speaker_id = f"{slug(printed.name)}-{digest(f'{printed.name.lower()} {appearance.date} {meeting}', 8)}"
    name = f"{printed.name} ({appearance.date or heading.title[:40]})"
    return replace(appearance, printed=replace(printed, name=name, id=speaker_id.lstrip("-")))
