"""The files that a corpus was loaded from."""

import json
from typing import Any, Literal

from pydantic import Field

from mavenrank.questions.answers import Date, Moment, Page, Ref
from mavenrank.questions.finding import not_found
from mavenrank.questions.scope import Scope
from mavenrank_loaders.stored import SourceRecord, chosen_sources, stored_sources


class LoadedSource(Ref):
    checksum: str | None = Field(description="SHA-256, unless release 0.1.0 loaded it.")
    format: str | None
    options: dict[str, Any] = Field(description="Those of `load` that it was read with.")
    loaded_at: Moment | None
    load: str | None = Field(description="The load that added it, unless it corrected an earlier version.")
    state: Literal["complete", "loading", "unloading"] = Field(
        description="A source that is not complete is being written, or that was interrupted."
    )
    speeches_read: int
    speeches: int = Field(description="How many the corpus has of it. Other sources may have them too.")
    debates: int
    first_date: Date | None
    last_date: Date | None
    roster_entries: int
    replaced: list[str] = Field(description="The names of the sources that lost something to it.")
    repeats: bool = Field(description="It is an export of speeches that the corpus already had.")


def source_list(scope: Scope, limit: int, offset: int) -> Page[LoadedSource]:
    found = list(stored_sources(scope.graph, scope.name).values())
    return Page[LoadedSource](items=[*map(_shown, found[offset:][:limit])], total=len(found), offset=offset)


def named_sources(scope: Scope, wanted: str) -> list[LoadedSource]:
    sources = stored_sources(scope.graph, scope.name)
    if found := chosen_sources(sources, wanted):
        return [*map(_shown, found)]
    names = (source.name for source in sources.values())
    raise not_found("source", wanted, names, scope.action("sources") + " lists them.")


def _shown(source: SourceRecord) -> LoadedSource:
    return LoadedSource.model_validate(vars(source) | {"options": json.loads(source.options)})
