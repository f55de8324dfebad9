// A heckle is given like a speech, with the position and the citation of the one that it falls in.
UNWIND $ids AS id
MATCH (speech:Speech|Heckle {mavenrank_key: $prefix + id})
WITH speech, coalesce(head([(speech)-[:DURING]->(turn:Speech) | turn]), speech) AS turn
MATCH (turn)-[:IN]->(debate:Debate) WHERE debate.mavenrank_key IS NOT NULL
OPTIONAL MATCH (speaker:Speaker)-[:GAVE|MADE]->(speech) WHERE speaker.mavenrank_key IS NOT NULL
RETURN speech {
  .id, .date, .label, .party, .role, .office, .words, .text, position: turn.position, citation: turn.citation, url: turn.url,
  holds_floor: coalesce(speech.holds_floor, false), during: CASE WHEN speech:Heckle THEN turn.id END,
  speaker: speaker {.id, .name}, debate: debate {.id, .title, .date, .status}
} AS speech
