// A heckle's topic and office are those of the speech that it falls in.
UNWIND range(0, size($debates) - 1) AS place
MATCH (debate:Debate {mavenrank_key: $prefix + $debates[place]})
MATCH (debate)<-[:IN]-(turn:Speech)<-[:DURING]-(heckle:Heckle)
WHERE heckle.mavenrank_key IS NOT NULL AND ($offices IS NULL OR turn.office IN $offices)
OPTIONAL MATCH (turn)-[:PART_OF]->()-[:ABOUT {analysis: $analysis}]->(topic)
WITH * WHERE $topic IS NULL OR topic.mavenrank_key = $topic
OPTIONAL MATCH (source:Speaker)-[:MADE]->(heckle) WHERE source.mavenrank_key IS NOT NULL
OPTIONAL MATCH (giver:Speaker)-[:GAVE]->(turn) WHERE giver.mavenrank_key IS NOT NULL
WITH *, CASE WHEN heckle.at_speaker THEN giver END AS target, CASE WHEN heckle.at_speaker THEN turn END AS aimed
ORDER BY place, turn.position, heckle.position
RETURN heckle {
  .id, .label, .offset, .at_speaker, .words, .text, citation: turn.citation, url: turn.url, date: toString(heckle.date),
  period: debate.period, debate_id: debate.id, debate: debate.title, status: debate.status,
  source_id: source.id, source: source.name, source_party: heckle.party, source_role: heckle.role,
  target_id: target.id, target: target.name, target_party: aimed.party, target_role: aimed.role,
  target_office: aimed.office, speech_id: turn.id, record_id: turn.source_id, topic_id: topic.id, topic: topic.name
} AS row
