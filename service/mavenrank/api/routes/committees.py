from mavenrank.api.parameters import Corpus, Limit, Name, Offset, Period, corpus_router
from mavenrank.questions.answers import Page
from mavenrank.questions.people import committees

router = corpus_router("Committees")


@router.get("/committees")
def list_committees(
    reader: Corpus, period: Period = None, limit: Limit = 1000, offset: Offset = 0
) -> Page[committees.Committee]:
    """Each with its number of members and its related topics."""
    return reader.ask(committees.committee_list, period, limit, offset)


@router.get("/committees/{committee:path}")
def committee_members(
    reader: Corpus, committee: Name, period: Period = None, limit: Limit = 1000, offset: Offset = 0
) -> committees.Members:
    """Leaders first, then by rank within party."""
    return reader.ask(committees.members, committee, period, limit, offset)
