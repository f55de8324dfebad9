from typing import Annotated

from fastapi import Query

from mavenrank.api.parameters import Corpus, Filter, Id, Limit, Name, Offset, corpus_router
from mavenrank.api.selecting import Selecting
from mavenrank.questions.answers import Page
from mavenrank.questions.debates import debates
from mavenrank.questions.people import parties
from mavenrank.questions.selection import Order

router = corpus_router("Debates")


@router.get("/debates")
def list_debates(
    reader: Corpus,
    selection: Selecting,
    title: Filter = None,
    speaker: Filter = None,
    order: Order = Order.DATE,
    limit: Limit = 50,
    offset: Offset = 0,
) -> Page[debates.Debate]:
    """By date and title. `title` is any part of one, in any letter case."""
    return reader.ask(debates.debate_list, selection, title, speaker, order, limit, offset)


@router.get("/debates/{debate}")
def debate_turns(
    reader: Corpus,
    debate: Name,
    text: Annotated[bool, Query(description="Include what was said.")] = False,
    limit: Limit = 1000,
    offset: Offset = 0,
) -> debates.Transcript:
    """A debate with its turns in order: who spoke, who held the floor and who interrupted whom."""
    return reader.ask(debates.transcript, debate, text, limit, offset)


@router.get("/speeches/{speech}")
def get_speech(reader: Corpus, speech: Id) -> debates.SpeechAnswer:
    """One turn with its text."""
    return reader.ask(debates.speech, speech)


@router.get("/parties")
def list_parties(reader: Corpus) -> Page[parties.Party]:
    """With the colours that figures use. Ministers are Government, and people without a party Unknown."""
    return reader.ask(parties.party_list)
