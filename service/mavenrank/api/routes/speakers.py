from mavenrank.api.parameters import Corpus, Filter, Limit, Name, Offset, corpus_router
from mavenrank.questions.answers import Page
from mavenrank.questions.people import speakers
from mavenrank.questions.rankings.mavens import Granularity

router = corpus_router("Speakers")


@router.get("/speakers")
def list_speakers(
    reader: Corpus, name: Filter = None, limit: Limit = 50, offset: Offset = 0
) -> Page[speakers.Speaker]:
    """Most speeches first. `name` is any part of one."""
    return reader.ask(speakers.speaker_list, name or "", limit, offset)


@router.get("/speakers/{speaker}")
def speaker_profile(
    reader: Corpus, speaker: Name, period: Filter = None, granularity: Granularity = Granularity.SPEECH
) -> speakers.Profile:
    """Committee seats, and the standing on every topic, in all periods unless one is named."""
    return reader.ask(speakers.profile, speaker, period, granularity)


@router.get("/speakers/{speaker}/similar")
def similar_speakers(
    reader: Corpus,
    speaker: Name,
    topic: Filter = None,
    period: Filter = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> speakers.AlikeSpeakers:
    """Who speaks most alike, per topic and period. Procedural topics count only when named."""
    return reader.ask(speakers.alike_speakers, speaker, topic, period, limit, offset)
