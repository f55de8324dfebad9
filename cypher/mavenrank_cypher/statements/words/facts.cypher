// Only the speeches that are ranked have a document. Rows cost the driver more than their content does.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
WITH id, debate, min(speech.position) AS opening, collect(speech) AS speeches
UNWIND speeches AS speech
MATCH (speech)-[:PART_OF]->(document:Document)-[:BY]->(speaker)
WHERE document.mavenrank_key IS NOT NULL AND speaker.mavenrank_key IS NOT NULL
RETURN collect([
  speech.id, speech.position, opening, toString(coalesce(speech.date, debate.date)), speaker.id, speech.party,
  speech.role, speech.office, document.id, id, coalesce(debate.hour, id), coalesce(debate.occasion, 'debate'), debate.period
]) AS speeches
