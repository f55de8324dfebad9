// An interruption's topic is that of the interrupted document.
UNWIND range(0, size($debates) - 1) AS place
MATCH (debate:Debate {mavenrank_key: $prefix + $debates[place]})
MATCH (debate)<-[:IN]-(turn:Speech)<-[link:INTERRUPTS|REPLIES_TO]-(speech:Speech)
WHERE type(link) = $type AND speech.mavenrank_key IS NOT NULL AND ($offices IS NULL OR turn.office IN $offices)
OPTIONAL MATCH (turn)-[:PART_OF]->()-[:ABOUT {analysis: $analysis}]->(topic)
WITH * WHERE $topic IS NULL OR topic.mavenrank_key = $topic
OPTIONAL MATCH (source:Speaker)-[:GAVE]->(speech) WHERE source.mavenrank_key IS NOT NULL
OPTIONAL MATCH (target:Speaker)-[:GAVE]->(turn) WHERE target.mavenrank_key IS NOT NULL
WITH * ORDER BY place, speech.position
RETURN speech {
  .id, .position, .words, .text, .citation, .url, record_id: speech.source_id, date: toString(speech.date), evidence: link.evidence,
  period: debate.period, debate_id: debate.id, debate: debate.title, status: debate.status,
  source_id: source.id, source: source.name, source_party: speech.party, source_role: speech.role,
  target_id: target.id, target: target.name, target_party: turn.party, target_role: turn.role,
  source_office: speech.office, target_office: turn.office,
  target_speech_id: turn.id, target_record_id: turn.source_id, topic_id: topic.id, topic: topic.name
} AS row
