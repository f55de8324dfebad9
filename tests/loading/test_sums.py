"""The sums that a load stores are those of the speeches and heckles that it stores."""

from mavenrank_loaders.load import load
from mavenrank_loaders.migration.sums import sum_up_debates
from tests.support.bundestag import SITTING
from tests.support.tables import table

SUMS = "MATCH (debate:Debate {corpus: $corpus}) RETURN debate {.sums, .links} AS sums ORDER BY debate.id"


def test_a_load_and_the_migration_give_the_same_sums(graph, cypher, corpus, tmp_path):
    (tmp_path / "sitting.xml").write_text(SITTING)
    posts = "1,t,Ada Brill,,Wie schneide ich Birnen?", "2,t,Bo Holt,1,Im Winter.", "3,t,,2,Danke."
    table(tmp_path, "posts.csv", "id,thread,speaker,reply_to,text", *posts)
    load(graph, corpus, [tmp_path])
    loaded = cypher(SUMS, corpus=corpus)
    assert all(f'"{kind}"' in str(loaded) for kind in ("interruptions", "replies", "heckles", "asides"))
    cypher("MATCH (debate:Debate {corpus: $corpus}) REMOVE debate.sums, debate.links", corpus=corpus)
    sum_up_debates(graph, corpus, lambda: None)
    assert cypher(SUMS, corpus=corpus) == loaded
