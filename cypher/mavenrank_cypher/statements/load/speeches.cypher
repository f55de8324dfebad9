UNWIND $keys AS key
MATCH (debate:Debate {mavenrank_key: key})
RETURN debate.id AS id, COLLECT {
  MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
  RETURN [speech.id, speech.as_read, speech.text] ORDER BY speech.position
} AS speeches
