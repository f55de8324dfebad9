"""How the standing of speakers on a topic moves through a period."""

import datetime as dt
from collections.abc import Sequence

from pydantic import BaseModel, Field

from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.display import Cells, cells
from mavenrank.questions.answers import Page, Ref
from mavenrank.questions.rankings.leading import listed_speakers
from mavenrank.questions.rankings.listing import EVERYONE, Listing
from mavenrank.questions.rankings.mavens import OnSubject
from mavenrank.questions.rankings.scores import extra_settings
from mavenrank.questions.rankings.standings import NOBODY, Standings, standings
from mavenrank.questions.rankings.subjects import Subject, material
from mavenrank.questions.rankings.verdict import stored_evidence, thin_notes
from mavenrank.questions.scope import Scope

_COLUMNS = ("rank", "party", "window_scores", "window_ranks", "window_documents")
_Windowed = tuple[Ref, str, list[tuple[dt.date, dt.date]], Standings, Evidence]


class Window(BaseModel):
    start: dt.date
    end: dt.date = Field(description="Included.")
    documents: int = Field(description="On this topic.")


class Course(BaseModel):
    speaker: Ref
    party: str | None
    rank: int = Field(description="In the whole period.")
    scores: list[float] = Field(description="One for each window.")
    ranks: list[int | None] = Field(description="Null where they did not speak.")
    documents: list[int]


class Timeline(Page[Course], OnSubject):
    thin: bool = Field(description="The ranking rests on too little to name a leader.")
    windows: list[Window]

    def to_rows(self) -> list[Cells]:
        """A row for each speaker and window."""
        return [
            cells(item.speaker, "speaker")
            | {"party": item.party, "start": window.start, "end": window.end}
            | {"score": item.scores[at], "rank": item.ranks[at], "documents": item.documents[at]}
            for item in self.items
            for at, window in enumerate(self.windows)
        ]

    def column_names(self) -> list[str]:
        return ["speaker_id", "speaker", "party", "start", "end", "score", "rank", "documents"]


def timeline(
    scope: Scope,
    subject: Subject,
    speakers: Sequence[str] = (),
    limit: int = 5,
    offset: int = 0,
    listing: Listing = EVERYONE,
) -> Timeline:
    """Follow the named speakers through a period, or else all of them, best rank first."""
    found, period, spans, everyone, evidence = (_stored if subject.is_stored else _on_request)(scope, subject)
    wanted = {who.id: who.name for who in map(scope.speaker, dict.fromkeys(speakers))}
    rank, party, scores, ranks, documents = (everyone.columns.get(name, []) for name in _COLUMNS)
    places = [place for place, id in enumerate(everyone.ids) if spans and (id in wanted or not wanted)]
    listed = listed_speakers(scope, subject, listing)
    places = [place for place in places if listed is None or everyone.ids[place] in listed]
    places.sort(key=lambda place: (rank[place], everyone.names[place]))
    answer = Timeline(
        topic=found,
        period=period,
        **subject.bounds,
        notes=thin_notes(found.name, evidence) + (material(scope, subject).notes if subject.about else []),
        **listing.looked_up(scope)._asdict(),
        thin=evidence.thin,
        total=len(places),
        offset=offset,
        windows=[
            Window(start=start, end=end, documents=sum(each[window] for each in documents))
            for window, (start, end) in enumerate(spans)
        ],
        items=[
            Course(
                speaker=everyone.speaker(place),
                party=party[place],
                rank=rank[place],
                scores=scores[place],
                ranks=[each or None for each in ranks[place]],
                documents=documents[place],
            )
            for place in places[offset : offset + limit]
        ],
    )
    if everyone.ids and not spans:
        answer.notes.append(f"The speeches {scope.period_names.within(period)} have no dates.")
    silent = [name for id, name in wanted.items() if id not in everyone.ids] if everyone.ids else []
    answer.notes += [
        f"{name} did not speak on {found.name} {scope.period_names.within(period)}." for name in silent
    ]
    if not everyone.ids:
        answer.notes.append(f"Nobody spoke on {found.name} {scope.period_names.within(period)}.")
    return answer


def _stored(scope: Scope, subject: Subject) -> _Windowed:
    found, period = scope.topic(subject.topic or ""), scope.analysed_period(subject.period)
    spans = extra_settings(scope, "over-time")["windows"].get(period, [])
    (everyone,) = standings(scope, [found], period, _COLUMNS)
    return found.ref, period, spans, everyone, stored_evidence(scope, found, period)


def _on_request(scope: Scope, subject: Subject) -> _Windowed:
    from mavenrank.questions.rankings.fresh_scores import fresh_evidence, fresh_scores

    found, scores = material(scope, subject), fresh_scores(scope, subject)
    spans, columns = scores.over_time() if scores else ([], {})
    everyone = scores.standings("speech", columns) if scores else NOBODY
    return found.ref, found.period, spans, everyone, fresh_evidence(scores)
