UNWIND $ids AS id
MATCH (document:Document {mavenrank_key: $prefix + id})-[:BY]->(speaker:Speaker)
MATCH (debate:Debate {mavenrank_key: $prefix + document.debate})
OPTIONAL MATCH (document)-[about:ABOUT {analysis: $analysis}]->(topic:Topic)
WITH *, COLLECT {
  MATCH (document)<-[:PART_OF]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
  RETURN speech.text ORDER BY speech.position
} AS texts
RETURN document {
  .id, .party, .office, .date, .period, .words, speaker: speaker {.id, .name}, debate: debate {.id, .title, .date, .status},
  topic: topic {.id, .name}, probability: about.probability, score: about.score,
  text: reduce(text = texts[0], next IN texts[1..] | text + '\n\n' + next)
} AS document
