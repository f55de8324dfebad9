UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN debate {.id, .title, date: toString(debate.date), .status} AS debate, COLLECT {
  MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
  WITH speech ORDER BY speech.position SKIP $offset LIMIT $limit
  WITH speech, [(speech)-[link:INTERRUPTS|REPLIES_TO]->(other:Speech) | {
    type: type(link), speech: other.id, evidence: link.evidence,
    speaker: head([(who:Speaker)-[:GAVE]->(other) WHERE who.mavenrank_key IS NOT NULL | who {.id, .name}])
  }] AS links
  RETURN speech {
    .id, .position, .label, .party, .role, .office, .words, .holds_floor, .citation, .url, date: toString(speech.date),
    speaker: head([(who:Speaker)-[:GAVE]->(speech) WHERE who.mavenrank_key IS NOT NULL | who {.id, .name}]),
    text: CASE WHEN $text THEN speech.text END,
    heckles: COLLECT {
      MATCH (speech)<-[:DURING]-(heckle:Heckle) WHERE heckle.mavenrank_key IS NOT NULL
      RETURN heckle {
        .id, .label, .party, .role, .offset, .at_speaker, .words, text: CASE WHEN $text THEN heckle.text END,
        citation: speech.citation, url: speech.url,
        speaker: head([(who)-[:MADE]->(heckle) WHERE who.mavenrank_key IS NOT NULL | who {.id, .name}])
      } AS said ORDER BY heckle.position
    },
    interrupts: head([link IN links WHERE link.type = 'INTERRUPTS']),
    replies_to: head([link IN links WHERE link.type = 'REPLIES_TO'])
  } AS turn ORDER BY speech.position
} AS turns
