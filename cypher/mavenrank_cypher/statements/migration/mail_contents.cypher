UNWIND $keys AS key
MATCH (debate:Debate {mavenrank_key: key})
RETURN debate.id AS id, debate.parts AS parts, debate.casting AS casting, COLLECT {
  MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
  OPTIONAL MATCH (document:Document {mavenrank_key: speech.mavenrank_key})
  RETURN speech {.id, .name, .label, .as_read, .text, document: document.name} ORDER BY speech.position
} AS speeches
