"""Which of a table's other columns become attributes of its people."""

import re

from mavenrank_loaders.customs.attributes import attribute_name, is_usual
from mavenrank_loaders.records import Attributes
from mavenrank_loaders.tables import Row

_ADDRESS = re.compile(r"\S@[\w-]+\.")


def attributes_of(row: Row, *, usual: bool) -> Attributes:
    """The row's attributes that the user named and, if `usual`, the usual ones, but no mail address."""
    named = set(map(attribute_name, row.table.options.attributes))
    if not (named or usual):
        return ()
    found = {
        name: row.table.usual(heading, value)
        for heading, value in row.others().items()
        if ((name := attribute_name(heading)) in named or (usual and is_usual(name, value)))
        and name
        and not _ADDRESS.search(value)
    }
    return tuple(sorted(found.items()))
