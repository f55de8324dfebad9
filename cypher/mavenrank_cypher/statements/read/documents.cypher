UNWIND $ids AS id
MATCH (document:Document {mavenrank_key: $prefix + id})-[:BY]->(speaker:Speaker)
MATCH (debate:Debate {mavenrank_key: $prefix + document.debate})
OPTIONAL MATCH (document)-[about:ABOUT {analysis: $analysis}]->(topic:Topic)
WITH *, COLLECT {
  MATCH (document)<-[:PART_OF]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
    AND ($speeches IS NULL OR speech.id IN $speeches)
  RETURN speech ORDER BY speech.position
} AS speeches
RETURN document {
  .id, .party, .office, .date, .period, speaker: speaker {.id, .name}, debate: debate {.id, .title, .date, .status},
  topic: topic {.id, .name}, probability: about.probability, score: about.score,
  citations: [speech IN speeches | speech.citation], url: speeches[0].url,
  words: reduce(words = 0, speech IN speeches | words + speech.words),
  text: reduce(text = speeches[0].text, next IN speeches[1..] | text + '\n\n' + next.text)
} AS document
