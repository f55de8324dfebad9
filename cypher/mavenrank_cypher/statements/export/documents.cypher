UNWIND range(0, size($debates) - 1) AS place
MATCH (debate:Debate {mavenrank_key: $prefix + $debates[place]})
MATCH (debate)<-[:IN]-(speech:Speech)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL
  AND ($offices IS NULL OR document.office IN $offices)
WITH place, debate, document, min(speech.position) AS position, count(*) AS speeches
MATCH (document)-[:BY]->(speaker:Speaker) WHERE speaker.mavenrank_key IS NOT NULL
OPTIONAL MATCH (document)-[about:ABOUT {analysis: $analysis}]->(topic)
WITH * WHERE $topic IS NULL OR topic.mavenrank_key = $topic
WITH * ORDER BY place, position
RETURN document {
  .id, .period, .party, .office, .words, date: toString(document.date), speeches: speeches,
  debate_id: debate.id, debate: debate.title, speaker_id: speaker.id, speaker: speaker.name,
  topic_id: topic.id, topic: topic.name, probability: about.probability, score: about.score,
  copy_of: head([(document)-[:SAME_AS {analysis: $analysis}]->(original) | original.id])
} AS row
