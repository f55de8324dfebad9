MATCH (speaker:Speaker)
WHERE speaker.mavenrank_key STARTS WITH $prefix
RETURN speaker.id AS speaker, speaker.name AS name, COLLECT {
  MATCH (speaker)<-[:BY]-(d:Document)
  WHERE d.mavenrank_key IS NOT NULL
  RETURN [
    [(d)<-[:PART_OF]-(s:Speech) WHERE s.mavenrank_key IS NOT NULL | s.id],
    d.id, d.debate, d.period, toString(d.date), d.party, d.words, d.digest, d.office
  ]
} AS documents
