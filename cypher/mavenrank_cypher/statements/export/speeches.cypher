UNWIND range(0, size($debates) - 1) AS place
MATCH (debate:Debate {mavenrank_key: $prefix + $debates[place]})
MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL AND ($offices IS NULL OR speech.office IN $offices)
OPTIONAL MATCH (speaker:Speaker)-[:GAVE]->(speech) WHERE speaker.mavenrank_key IS NOT NULL
OPTIONAL MATCH (speech)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL
OPTIONAL MATCH (document)-[:ABOUT {analysis: $analysis}]->(topic)
WITH * WHERE $topic IS NULL OR topic.mavenrank_key = $topic
WITH * ORDER BY place, speech.position
RETURN speech {
  .id, .position, .label, .party, .role, .office, .holds_floor, .words, .text, .citation, .url, date: toString(speech.date),
  record_id: speech.source_id, record_topic: speech.topic, document_id: document.id, period: debate.period,
  debate_id: debate.id, debate: debate.title, speaker_id: speaker.id, speaker: speaker.name,
  topic_id: topic.id, topic: topic.name, occasion: coalesce(debate.occasion, 'debate')
} AS row
