MATCH (:Debate {mavenrank_key: $debate})<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
WITH speech ORDER BY speech.position SKIP $offset LIMIT $limit
OPTIONAL MATCH (speaker:Speaker)-[:GAVE]->(speech) WHERE speaker.mavenrank_key IS NOT NULL
WITH speech, speaker, COLLECT {
  MATCH (speech)-[link:INTERRUPTS|REPLIES_TO]->(other:Speech)
  OPTIONAL MATCH (holder:Speaker)-[:GAVE]->(other) WHERE holder.mavenrank_key IS NOT NULL
  RETURN {type: type(link), speech: other.id, speaker: holder {.id, .name}, evidence: link.evidence}
} AS links
RETURN speech {
  .id, .position, .label, .party, .role, .office, .words, .holds_floor, speaker: speaker {.id, .name},
  text: CASE WHEN $text THEN speech.text END,
  heckles: COLLECT {
    MATCH (speech)<-[:DURING]-(heckle:Heckle) WHERE heckle.mavenrank_key IS NOT NULL
    RETURN heckle {
      .id, .label, .party, .role, .offset, .at_speaker, text: CASE WHEN $text THEN heckle.text END,
      speaker: head([(who)-[:MADE]->(heckle) WHERE who.mavenrank_key IS NOT NULL | who {.id, .name}])
    } AS said ORDER BY heckle.position
  },
  interrupts: head([link IN links WHERE link.type = 'INTERRUPTS']),
  replies_to: head([link IN links WHERE link.type = 'REPLIES_TO'])
} AS turn ORDER BY speech.position
