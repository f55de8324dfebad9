from mavenrank.api.routing import QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Page
from mavenrank.questions.people.committees import CommitteeSummary, Members

router = QuestionRouter("People")
router.question("/speakers", Corpus.speakers, "list_speakers", limit=50)
router.question("/speakers/{speaker}", Corpus.profile, "speaker_profile")
router.question("/speakers/{speaker}/similar", Corpus.similar_speakers)
router.question("/parties", Corpus.parties, "list_parties")
router.question(
    "/committees", Corpus.committees, "list_committees", Page[CommitteeSummary], without=["committee"]
)
router.question("/committees/{committee:path}", Corpus.committees, "committee_members", Members)
