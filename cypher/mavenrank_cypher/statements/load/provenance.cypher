UNWIND $debates AS row
MATCH (debate:Debate {mavenrank_key: $prefix + row.id})
SET debate.sources = row.sources, debate.provenance = row.provenance
