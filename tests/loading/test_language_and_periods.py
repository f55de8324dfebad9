"""All people and words are made up."""

import pytest

from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.load import LoadOptions, load
from mavenrank_loaders.write.full_text import ANALYZERS, WORD_FOR_WORD
from tests.support.tables import speeches, table

DUTCH = "De brug moet dit jaar nog worden hersteld want de bewoners kunnen niet langer wachten. " * 4
ANALYZER = """SHOW FULLTEXT INDEXES YIELD name, options WHERE name ENDS WITH $corpus
              RETURN options.indexConfig.`fulltext.analyzer` AS analyzer"""
PERIODS = "MATCH (c:Corpus {name: $corpus}) RETURN c.periods AS periods"


def test_a_table_s_language_is_detected_and_can_be_overruled(graph, cypher, corpus, tmp_path):
    files = [speeches(tmp_path, "a.csv", f"2024-03-01,Wegen,Ada Brill,,{DUTCH}")]
    assert load(graph, corpus, files, LoadOptions(full_text=True)).language == "nl"
    assert cypher(ANALYZER, corpus=corpus) == [{"analyzer": "dutch"}]
    assert load(graph, corpus, files, LoadOptions(language="DE")).language == "de"
    assert cypher(ANALYZER, corpus=corpus) == [{"analyzer": "german"}]
    assert load(graph, corpus, files).language == "de"


def test_neo4j_has_the_analyzer_of_every_language(cypher):
    offered = {row["analyzer"] for row in cypher("CALL db.index.fulltext.listAvailableAnalyzers()")}
    assert {*ANALYZERS.values(), WORD_FOR_WORD} <= offered


def test_records_in_another_language_do_not_slip_in(graph, corpus, tmp_path):
    load(graph, corpus, [speeches(tmp_path, "a.csv", f"2024-03-01,Wegen,Ada Brill,,{DUTCH}")])
    senate = "<DOC><DOCNO>105-brill-wi-1-19970714</DOCNO><TEXT>Ms. BRILL. Hello.</TEXT></DOC>"
    with pytest.raises(ConflictError, match=r"'en'.*'nl'"):
        load(graph, corpus, [table(tmp_path, "b.txt", senate)])
    mixed = load(graph, corpus, [table(tmp_path, "b.txt", senate)], LoadOptions(language="nl"))
    assert mixed.other_languages == {"en": 1}


def test_periods_are_years_until_a_table_names_them(graph, cypher, corpus, tmp_path):
    rows = [f"{date},Roads,Ada Brill,,Mend it." for date in ("2019-05-01", "2021-06-30", "2025-01-01")]
    files = [speeches(tmp_path, "a.csv", *rows)]
    load(graph, corpus, files)
    assert cypher(PERIODS, corpus=corpus) == [{"periods": ["2019", "2021", "2025"]}]
    terms = table(
        tmp_path, "p.csv", "name,start,end", "Old,2017-01-01,2021-06-30", "New,2021-06-30,2024-01-01"
    )
    load(graph, corpus, files, LoadOptions(periods=terms))
    assert cypher(PERIODS, corpus=corpus) == [{"periods": ["Old", "New", "2025"]}]
