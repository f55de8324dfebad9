"""A ConvoKit corpus: utterances.jsonl, with the conversations' titles beside it."""

import json
from collections.abc import Iterator
from typing import Any

from mavenrank_loaders.cleaning.addresses import without_addresses
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Record
from mavenrank_loaders.table_records.layouts import SPEECHES
from mavenrank_loaders.table_records.speeches import debates_of
from mavenrank_loaders.tables import read_table

_UTTERANCES = ("utterances.jsonl", "utterances.json")
_COMPANIONS = ("conversations.json", "speakers.json", "users.json", "corpus.json", "index.json")
_TITLES = ("title", "op-title", "page_title", "subject")


def recognises(source: Source) -> bool:
    if source.path.name in _COMPANIONS:
        return any(source.path.with_name(name).is_file() for name in _UTTERANCES)
    return source.path.name in _UTTERANCES


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    if source.path.name not in _COMPANIONS:
        yield from debates_of(read_table(source, SPEECHES, options), _titles(source))


def _titles(source: Source) -> dict[str, str]:
    path = source.path.with_name("conversations.json")
    if not path.is_file() or path.is_symlink():
        return {}
    try:
        # Later releases keep a conversation's fields under "meta".
        fields: dict[str, Any] = {
            key: each.get("meta", each) for key, each in json.loads(path.read_bytes()).items()
        }
        titles = {key: next(filter(None, map(each.get, _TITLES)), "") for key, each in fields.items()}
    except (ValueError, AttributeError, RecursionError):
        raise InputError(
            source.name, "the conversations.json beside it is damaged", "Download it again."
        ) from None
    return {key: " ".join(without_addresses(str(title)).split()) for key, title in titles.items()}


FORMAT = Format("convokit", "A ConvoKit corpus", recognises, read)
