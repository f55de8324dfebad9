// A copy of cosine 0 has no word with any weight, so it is similar to nothing, not even to its original.
MATCH (:Topic {mavenrank_key: $topic})<-[about:ABOUT {period: $period}]-(document:Document)
WHERE $speakers IS NULL OR EXISTS { (document)-[:BY]->(by:Speaker) WHERE by.id IN $speakers }
WITH document, about ORDER BY about.score DESC, document.id
WITH count(*) AS total, collect([document, about.score])[..$limit] AS best
RETURN total, COLLECT {
  UNWIND best AS place
  WITH place[0] AS document, place[1] AS score
  MATCH (document)-[:BY]->(speaker:Speaker) WHERE speaker.mavenrank_key IS NOT NULL
  OPTIONAL MATCH (debate:Debate {mavenrank_key: $prefix + document.debate})
  OPTIONAL MATCH (document)-[:SAME_AS {analysis: $analysis, cosine: 1.0}]->(original)
  WITH * ORDER BY score DESC, document.id
  RETURN document {
    .id, .name, .party, .date, .words, score: score, speaker_id: speaker.id, speaker: speaker.name,
    debate_id: document.debate, debate: debate.title, original: coalesce(original, document).id
  }
} AS nodes
