// Replaces the phrases of an analysis, so it is safe to repeat.
MATCH (analysis:Analysis {mavenrank_key: $corpus + '/' + $analysis})
FOREACH (old IN [(analysis)-[:NOTICED]->(old:Phrase) | old] | DETACH DELETE old)
WITH analysis
UNWIND range(0, size($phrases) - 1) AS place
CREATE (analysis)-[:NOTICED]->(phrase:Phrase {
  mavenrank_key: analysis.mavenrank_key + '/phrase/' + place, corpus: $corpus, analysis: $analysis
})
SET phrase += $phrases[place]
