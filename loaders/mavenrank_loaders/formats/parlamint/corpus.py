"""The files of a corpus: what a root includes, and which root and lists belong to a sitting."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import unquote

from mavenrank_loaders.files.markup import Element, local_name, parse, root_element
from mavenrank_loaders.formats.parlamint.roster import Participants
from mavenrank_loaders.formats.parlamint.sitting import original
from mavenrank_loaders.formats.parlamint.values import ID
from mavenrank_loaders.reading import Source

_INCLUDE = "{http://www.w3.org/2001/XInclude}include"
_INDEX = re.compile(rb"teiCorpus|listPerson|listOrg")
_WRAPPED = re.compile(rb'<body>\s*<(listPerson|listOrg)\b(?:[^>]*\sxml:id="([^"]+)")?')
_Place = tuple[Path, Path]
"""A path, and the folder that bounds what it may include."""


@dataclass
class Includes:
    """The included files that may be read, and why the others may not."""

    files: dict[Path, Source] = field(default_factory=dict)
    left_out: Counter[str] = field(default_factory=Counter)


@dataclass
class Index:
    """A corpus's root, or its list of persons or of organisations."""

    element: Element
    lists: Includes
    parts: Includes


class Corpora:
    """Parses each index once for a whole load."""

    def __init__(self) -> None:
        self._indexes: dict[_Place, Index] = {}
        self._folders: dict[_Place, list[tuple[str, Source]]] = {}
        self._rosters: dict[tuple[_Place, ...], Participants] = {}

    def index(self, source: Source) -> Index:
        place = source.path.resolve(), source.root
        if place not in self._indexes:
            root = parse(source)
            lists = _includes(source, root.findall(f".//{{*}}teiHeader//{_INCLUDE}"))
            parts = [each for holder in root.iter("{*}teiCorpus") for each in holder.iterfind(_INCLUDE)]
            self._indexes[place] = Index(root, lists, _includes(source, parts))
        return self._indexes[place]

    def headers(self, indexes: list[Source]) -> list[Element]:
        """These indexes, and the lists that they include."""
        lists = [each for index in indexes for each in self.index(index).lists.files.values()]
        return [self.index(each).element for each in (*indexes, *lists)]

    def roster(self, indexes: list[Source]) -> Participants:
        key = tuple((index.path.resolve(), index.root) for index in indexes)
        if key not in self._rosters:
            self._rosters[key] = Participants(self.headers(indexes))
        return self._rosters[key]

    def indexes_for(self, source: Source, id: str) -> list[Source]:
        """The nearest root that includes a file or bears its corpus's name, or else that corpus's lists."""
        path, top = source.path.resolve(), source.root.resolve()
        for folder in (folder for folder in path.parents if folder.is_relative_to(top)):
            lists = []
            for index_id, index in self._indexes_in(folder, source):
                related = _corpus_name(index_id) == _corpus_name(id)
                if local_name(self.index(index).element) != "teiCorpus":
                    lists += [index] * related
                elif related or path in self.index(index).parts.files:
                    return [index]
            if lists:
                return lists
        return _above_year(source, id)

    def _indexes_in(self, folder: Path, near: Source) -> list[tuple[str, Source]]:
        if (folder, near.root) not in self._folders:
            self._folders[folder, near.root] = list(_find_indexes(folder, near))
        return self._folders[folder, near.root]


def kind_and_id(source: Source) -> tuple[str, str]:
    """Gives the name and id of a file's root, or of the list of persons or organisations that it wraps."""
    if (root := root_element(source)) is None:
        return "", ""
    if (
        local_name(root) == "TEI"
        and (wrapped := _WRAPPED.search(source.head))
        and not _has_utterances(source)
    ):
        return wrapped[1].decode(), (wrapped[2] or b"").decode(errors="replace") or source.path.stem
    return local_name(root), root.get(ID) or source.path.stem


def _has_utterances(source: Source) -> bool:
    return bool(re.search(rb"<u\s", source.path.read_bytes()))


def plain_twin(source: Source) -> Source:
    """The plain file that an annotated one was made from, if it is there: same speeches, far fewer bytes."""
    path, top = source.path.resolve(), source.root.resolve()
    if not (path.name.endswith(".ana.xml") and path.is_relative_to(top)):
        return source
    folders = (folder.removesuffix(".ana") for folder in path.parent.relative_to(top).parts)
    name = path.name.removesuffix(".ana.xml") + ".xml"
    twins = (_neighbour(source, folder / name) for folder in (path.parent, top.joinpath(*folders)))
    return next((twin for twin in twins if twin and twin.path.is_file()), source)


def _above_year(source: Source, id: str) -> list[Source]:
    """Finds the root and the lists just above a sitting's year, where they lie from release 3 on.

    These three are the only files read outside what the user named, and what they include stays bounded.
    """
    year, corpus = source.path.resolve().parent, _corpus_name(id)
    if not (re.fullmatch(r"\d{4}", year.name) and re.fullmatch(r"ParlaMint-[A-Z-]{2,8}", corpus)):
        return []
    if year != source.root.resolve():
        return []
    paths = (year.parent / f"{corpus}{suffix}.xml" for suffix in ("", "-listOrg", "-listPerson"))
    return [
        replace(source, path=path, name=path.name)
        for path in paths
        if path.is_file() and not path.is_symlink()
    ]


def _find_indexes(folder: Path, near: Source) -> Iterator[tuple[str, Source]]:
    # The shortest name first, so that the plain root goes before its twins.
    for path in sorted(folder.glob("*.xml"), key=lambda path: (len(path.name), path.name)):
        source = _neighbour(near, path)
        if source and source.path.is_file() and _INDEX.search(source.head):
            kind, id = kind_and_id(source)
            if _INDEX.fullmatch(kind.encode()):
                yield id, source


def _corpus_name(id: str) -> str:
    return re.split(r"_|-list(?:Person|Org)", original(id))[0]


def _includes(source: Source, elements: list[Element]) -> Includes:
    includes = Includes()
    for href in (element.get("href", "") for element in elements):
        try:
            is_address = re.match(r"[A-Za-z][\w+.-]*:", href)
            file = None if is_address else _neighbour(source, source.path.parent / unquote(href))
            if file is None:
                includes.left_out["included files outside the corpus's folder, which are never read"] += 1
                continue
            if file.path.is_file():
                includes.files[file.path] = file
                continue
        except (OSError, ValueError, RuntimeError):  # No file can have this name, or its links form a loop.
            pass
        includes.left_out["included files that are missing"] += 1
    return includes


def _neighbour(source: Source, path: Path) -> Source | None:
    """Another file of the same download, or None if the path or a link on it leads outside."""
    path, top = path.resolve(), source.root.resolve()
    if not path.is_relative_to(top):
        return None
    relative = os.path.relpath(path, source.path.parent.resolve())
    return replace(source, path=path, name=os.path.normpath(Path(source.name).parent / relative))
