MATCH (speech:Speech) WHERE speech.mavenrank_key STARTS WITH $prefix
WITH speech, EXISTS { (speech)-[:PART_OF]->(:Document) } AS scored
RETURN count(CASE WHEN scored THEN 1 END) AS scored, count(CASE WHEN scored THEN speech.topic END) AS labelled,
  count(CASE WHEN NOT scored AND speech.role = 'chair' THEN 1 END) AS chair,
  count(CASE WHEN NOT scored AND speech.role <> 'chair' AND NOT EXISTS { (:Speaker)-[:GAVE]->(speech) } THEN 1 END) AS unidentified
