"""Counts a corpus's heckles, and prints a seeded sample beside the record, for reading.

python benchmarks/heckles.py CORPUS FOLDER, where FOLDER has the loaded XML (Bundestag or ParlaMint).
The record is walked here without the readers, so that their mistakes show.
"""

import sys
from collections import defaultdict
from pathlib import Path

from lxml import etree

import mavenrank

SAMPLE, SEED, LEAD_IN = 100, 0, 40


def squeezed(text: str) -> str:
    return "".join(text.replace("\N{SOFT HYPHEN}", "").split())


def notes_in(path: Path) -> dict[str, list[tuple[str, str]]]:
    """By the last letters spoken before it: each note, with the label that it stands under."""
    found = defaultdict(list)
    label, said = "", ""
    walk = etree.iterwalk(etree.parse(path), events=("start", "end"), tag="*")
    for event, element in walk:
        name = etree.QName(element).localname
        if event == "end":
            said = (said + squeezed(element.tail or ""))[-LEAD_IN:]
        elif name == "name" or element.get("klasse") == "redner" or element.get("type") == "speaker":
            printed = element.find("redner").tail if element.get("klasse") else element.text
            label, said = " ".join((printed or "").split()), ""
            walk.skip_subtree()
        elif name in ("kommentar", "note", "vocal", "kinesic", "incident", "gap", "fussnote"):
            found[said].append((label, " ".join("".join(element.itertext()).split())))
            walk.skip_subtree()
        else:
            said = (said + squeezed(element.text or ""))[-LEAD_IN:]
    return found


def main(name: str, folder: Path) -> None:
    corpus = mavenrank.connect(name)
    heckles = corpus.table("heckles")
    named = heckles[heckles.label.notna()]
    worded = named[named.words > 0]
    for title, rows in {"all": heckles, "with a name": named, "with a name and words": worded}.items():
        aimed = rows[rows.at_speaker]
        print(f"{title}: {len(rows):,}, at the speaker {len(aimed):,}")
        print("  made", aimed.source.value_counts().head(3).to_dict())
        print("  received", aimed.target.value_counts().head(1).to_dict())
    print("names that fit nobody or several:", named[named.source.isna()].label.value_counts().to_dict())
    record = defaultdict(list)
    for path in folder.rglob("*.xml"):
        for said, notes in notes_in(path).items():
            record[said] += notes
    for row in heckles.sample(SAMPLE, random_state=SEED).fillna({"source": "", "target": ""}).itertuples():
        said = squeezed(corpus.speech(row.speech_id).text[: row.offset])[-LEAD_IN:]
        notes = [(label, note) for label, note in record[said] if row.text[:20] in note]
        print(f"{row.source} [{row.source_party}] > {row.target} {row.text[:20]!r}")
        print("   ", *dict.fromkeys(f"{label} {note}" for label, note in notes[:3]), sep=" | ")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
