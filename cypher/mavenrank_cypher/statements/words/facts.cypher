// Only the speeches that are ranked have a document. Rows cost the driver more than their content does.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech)-[:PART_OF]->(document:Document)-[:BY]->(speaker)
WHERE speech.mavenrank_key IS NOT NULL AND document.mavenrank_key IS NOT NULL AND speaker.mavenrank_key IS NOT NULL
RETURN collect([
  speech.id, speech.position, toString(coalesce(speech.date, debate.date)), speaker.id, speech.party, speech.role,
  speech.office, document.id, id, coalesce(debate.hour, id), coalesce(debate.occasion, 'debate'), debate.period
]) AS speeches
