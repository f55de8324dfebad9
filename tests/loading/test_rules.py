"""The rules of reconciling, on made-up debates and without Neo4j."""

import datetime as dt
import itertools
import random
from collections import Counter
from dataclasses import replace

import pytest

from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.ids import digest, safe_id
from mavenrank_loaders.read.staging import Packed, open_staging
from mavenrank_loaders.reconcile.decisions import answering
from mavenrank_loaders.reconcile.plan import Offer, reconcile, without
from mavenrank_loaders.records import Debate, Printed, Speech
from mavenrank_loaders.storage.queries import Stored
from mavenrank_loaders.storage.sources import SourceRecord

PEOPLE = ["Ann Lee", "Bob Holt", "Cy Dunn", "Di Fox"]
THANKS = Speech(Printed("Ann Lee"), "Thank you.")


def said(number, speaker="Ann Lee", ending="."):
    return Speech(Printed(speaker), f"Point {number} is that the fares of the ferry are too high{ending}")


def debate(day, title, speeches):
    """A debate of a table. A number stands for a speech."""
    date = dt.date(2024, 3, day)
    speeches = tuple(said(each) if isinstance(each, int) else each for each in speeches)
    return Debate(f"{date} {title}", title, speeches, date, key_may_clash=True)


def item(key, speeches, version="1", sitting="first"):
    """A debate of an official record."""
    return replace(debate(1, key, speeches), key=key, part=sitting, version=version, key_may_clash=False)


class Paper:
    """A corpus that is only planned: each plan is what the next load finds stored."""

    def __init__(self, staging):
        self.staging, self.stored, self.texts = staging, Stored(), {}

    def load(self, files, on_conflict=None, reader="one"):
        offers = []
        for path, debates in files.items():
            checksum, size = digest(repr(debates)), sum(len(each.speeches) for each in debates)
            file = SourceRecord(checksum[:12], path, checksum, "made-up", reader=reader, places=[path])
            for each in debates:
                self.staging.add(Packed.of(each), file.id)
            offers.append(Offer(replace(file, speeches_read=size), self.staging.take_offers(file.id)))
        before = repr((self.stored, offers))
        try:
            plan = reconcile(self.stored, offers, self.staging, answering(on_conflict))
        finally:
            assert repr((self.stored, offers)) == before
        return self._keep(plan)

    def unload(self, path):
        names = [name for name, source in self.stored.sources.items() if path in source.places]
        return self._keep(without(self.stored, names))

    def _keep(self, plan):
        parts = [part for each in plan.debates for part in each.parts]
        assert all(part.sources and part.sources <= plan.sources.keys() for part in parts)
        self.texts.update((p.summary.digest, self.staging.speeches(p.content)) for p in parts if p.content)
        debates = {each.id: [replace(part, content=0) for part in each.parts] for each in plan.debates}
        self.stored = Stored(sources=plan.sources, debates=debates)
        return plan

    def content(self):
        return {
            name: tuple(speech for part in parts for speech in self.texts[part.summary.digest])
            for name, parts in self.stored.debates.items()
        }

    def points(self):
        return Counter(
            each.text for speeches in self.content().values() for each in speeches if each != THANKS
        )


@pytest.fixture
def paper():
    with open_staging() as staging:
        yield Paper(staging)


def content_of(*files):
    return {safe_id(each.key): each.speeches for debates in files for each in debates}


def changes(plan):
    return bool(plan.withdrawn) or any(each.changed for each in plan.debates)


FARES, RENTS = debate(2, "Fares", [1, 2, 3, 4]), debate(5, "Rents", [5, 6])


def test_decisions_can_be_printed(paper):
    paper.load({"a.csv": [FARES, RENTS]})
    plan = paper.load({"a.csv": [debate(3, "Fares", [1, 2, 3, 4]), RENTS]})
    assert list(map(str, plan.decisions)) == [
        "share: the debate 'Rents' of 2024-03-05 is in the corpus already",
        "remove: the debate 'Fares' of 2024-03-02 is in the file with all its speeches",
        "add: the debate 'Fares' of 2024-03-03 is new",
    ]


@pytest.mark.parametrize(
    ("path", "debates", "asks", "after_add"),
    [
        ("a.csv", [debate(2, "Fares", [1, 7, 2, 3, 4]), RENTS, debate(6, "Tolls", [8])], False, 8),
        ("a.csv", [debate(3, "Prices", [1, 2, 3, 4]), debate(6, "Rents", [5, 6])], False, 6),
        ("moved/a.csv", [debate(2, "Fares", [1, 2]), debate(2, "Boats", [3, 4]), RENTS], False, 6),
        ("a.csv", [debate(2, "Fares", [1, 2, 7]), RENTS], False, 7),
        ("a.csv", [debate(3, "Fares", [1, 2, 3, 7]), RENTS], False, 7),
        ("b.csv", [debate(3, "Fares", [1, 2, 3, 4, 7]), RENTS], False, 7),
        ("a.csv", [debate(2, "Fares", [1, 7, 8]), RENTS], True, 8),
        ("a.csv", [FARES], True, 6),
        ("a.csv", [RENTS, debate(6, "Tolls", [8])], True, 7),
        ("moved/a.csv", [debate(2, "Fares", [1, 2, 3]), RENTS], True, 6),
        ("b.csv", [debate(2, "Fares", [1, 2, 3, 7]), RENTS], True, 7),
        ("b.csv", [debate(2, "Prices", [1, 2, 3, 4]), debate(5, "Homes", [5, 6])], True, 6),
        ("b.csv", [debate(3, "Fares", [1, 2, 3, 4]), debate(6, "Rents", [5, 6])], True, 12),
    ],
)
def test_what_is_asked_and_what_each_answer_does(paper, path, debates, asks, after_add):
    paper.load({"a.csv": [FARES, RENTS]})
    first = paper.stored
    if asks:
        with pytest.raises(ConflictError, match=r"`on_conflict='replace'`.*`on_conflict='add'`"):
            paper.load({path: debates})
    for answer in ["replace"] if asks else [None, "replace"]:
        paper.stored = first
        paper.load({path: debates}, answer)
        assert paper.content() == content_of(debates)
    paper.stored = first
    paper.load({path: debates}, "add")
    assert paper.points().total() == after_add


def test_a_function_is_asked_once_and_only_where_there_is_no_usual_answer(paper):
    asked = []
    paper.load({"a.csv": [FARES, RENTS, debate(6, "Tolls", [7])]})
    paper.load({"a.csv": [debate(2, "Fares", [1, 2, 8])]}, lambda conflict: asked.append(conflict) or "add")
    assert (len(asked), sorted(text.split()[1] for text in paper.points())) == (1, [*"125678"])


def test_a_path_that_is_used_again_for_other_days_keeps_them_whatever_the_answer(paper):
    paper.load({"today.csv": [FARES]})
    assert paper.load({"today.csv": [RENTS]}, "replace").overwritten
    assert paper.content() == content_of([FARES, RENTS])


@pytest.mark.parametrize(
    "edited", [[RENTS], [debate(2, "Fares", [1]), RENTS], [debate(3, "Fares", [1, 2, 3]), RENTS]]
)
def test_what_the_user_chose_to_keep_is_not_asked_about_when_the_file_grows(paper, edited):
    paper.load({"a.csv": [FARES, RENTS, tolls := debate(6, "Tolls", [7, 8])]})
    paper.load({"a.csv": [*edited, tolls]}, "add")
    paper.load({"a.csv": [*edited, tolls, debate(7, "Piers", [9])]})
    assert paper.points() == Counter(said(number).text for number in range(1, 10))


def test_a_corrected_first_page_stays_before_the_second(paper):
    paper.load({"1.csv": [FARES]})
    paper.load({"2.csv": [debate(2, "Fares", [5, 6])]}, "add")
    paper.load({"1.csv": [debate(2, "Fares", [1, 2, 3, 7])]})
    assert paper.content() == content_of([debate(2, "Fares", [1, 2, 3, 7, 5, 6])])


@pytest.mark.parametrize("path", ["1.xml", "moved/other.xml"])
def test_a_sitting_that_a_later_reader_divides_is_replaced_unasked(paper, path):
    paper.load({"1.xml": [item("questions", [1, 2, 3, 4, 5])]})
    divided = [item("questions", [1, 2]), item("second", [3, 4]), item("third", [5])]
    paper.load({path: divided}, reader="two")
    assert paper.content() == content_of(divided)


def test_a_corrected_sitting_that_lacks_an_item_is_taken_unasked(paper):
    paper.load({"1.xml": [item("roads", [1, 2]), item("misfiled", [3])]})
    paper.load({"1.xml": [item("roads", [1, 2])]})
    assert paper.content() == content_of([item("roads", [1, 2])])


@pytest.mark.parametrize("seed", range(20))
def test_the_latest_version_of_each_sitting_stands_in_any_order_and_unasked(paper, seed):
    chance, numbers = random.Random(seed), itertools.count()
    versions = [
        [item(f"{sitting}-{key}", [next(numbers)], version, sitting) for key in chance.sample("abcd", 2)]
        for sitting in "xyz"
        for version in "123"
    ]
    latest = content_of(*versions[2::3])
    chance.shuffle(versions)
    while versions:
        some = [versions.pop() for _ in range(min(len(versions), chance.randint(1, 3)))]
        paths = chance.sample("klmno", len(some))
        paper.load(dict(zip(paths, some, strict=True)), chance.choice([None, "add"]))
    assert paper.content() == latest


class Editor:
    """Makes tables whose speeches all differ but for a formula, and changes them at random."""

    def __init__(self, seed):
        self.chance, self.numbers = random.Random(seed), itertools.count()

    def speech(self):
        return said(next(self.numbers), self.chance.choice(PEOPLE))

    def debate(self):
        speeches = [self.speech() for _ in range(self.chance.randint(3, 5))]
        return debate(self.chance.randint(1, 9), f"Item {next(self.numbers)}", [*speeches, THANKS])

    def edited(self, debates):
        """Gives the debates after one edit, and whether they have only grown."""
        debates, at = list(debates), self.chance.randrange(len(debates))
        day, title, speeches = debates[at].date.day, debates[at].title, list(debates[at].speeches)
        turn, kind = self.chance.randrange(len(speeches) - 1), self.chance.randrange(9)
        match kind:
            case 0:
                speeches.insert(turn, self.speech())
            case 1:
                debates.append(self.debate())
            case 2:
                day = self.chance.randint(1, 9)
            case 3:
                title = f"Item {next(self.numbers)}"
            case 4 if len(speeches) > 3:
                del speeches[turn]
            case 5:
                speeches[turn] = self.speech()
            case 6:
                speeches[turn] = replace(speeches[turn], speaker=Printed(self.chance.choice(PEOPLE)))
            case 7:
                speeches = [self.speech() for _ in speeches[1:]] + [THANKS]
            case 8 if len(debates) > 2:
                return debates[:at] + debates[at + 1 :], False
        debates[at] = debate(day, title, speeches)
        return debates, kind < 2


@pytest.mark.parametrize("seed", range(40))
def test_no_history_doubles_or_loses_a_speech(paper, seed):
    editor, files = Editor(seed), {}
    for step in range(12):
        path = editor.chance.choice([*files, *files, f"{step}.csv"])
        if path in files and editor.chance.random() < 0.15:
            paper.unload(path)
            del files[path]
            assert paper.content() == content_of(*files.values())
            continue
        old = files.pop(path, None)
        debates, has_grown = editor.edited(old) if old else ([editor.debate() for _ in range(3)], True)
        # A file that has moved is known by most of its speeches.
        if len(debates) > 2 and editor.chance.random() < 0.2:
            path = f"{step}/{path.rpartition('/')[2]}"
        files[path] = debates
        loaded = files if editor.chance.random() < 0.3 else {path: debates}
        before, had = paper.stored, paper.points()

        paper.load(loaded, "add")
        offered = Counter(each.text for one in debates for each in one.speeches if each != THANKS)
        assert paper.points() == had | offered

        paper.stored = before
        try:
            paper.load(loaded)
        except ConflictError:
            assert not has_grown
            paper.load(loaded, "replace")
        assert paper.content() == content_of(*files.values())
        assert not changes(paper.load(files))
        assert len(paper.stored.sources) == len(files)
