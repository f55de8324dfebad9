// Removes a debate's links, and the speeches and documents that its new version no longer has.
// Links to other people's nodes, which have no mavenrank_key, stay.
UNWIND $debates AS row
MATCH (debate:Debate {mavenrank_key: row.key})
WITH debate, row,
  COLLECT { MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL RETURN speech } AS speeches
WITH debate, row, speeches, COLLECT {
  UNWIND speeches AS speech
  MATCH (speech)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL
  RETURN DISTINCT document
} AS documents
CALL (debate, speeches, documents) {
  UNWIND speeches + documents + debate AS node
  MATCH (node)-[link:GAVE|PART_OF|BY|IN|HELD_IN|INTERRUPTS|REPLIES_TO]-(other)
  WHERE other.mavenrank_key IS NOT NULL
  WITH DISTINCT link
  DELETE link
}
FOREACH (speech IN [each IN speeches WHERE NOT each.mavenrank_key IN row.speeches] |
  FOREACH (heckle IN [(speech)<-[:DURING]-(heckle) WHERE heckle.mavenrank_key IS NOT NULL | heckle] | DETACH DELETE heckle)
  DETACH DELETE speech)
FOREACH (document IN [each IN documents WHERE NOT each.mavenrank_key IN row.documents] | DETACH DELETE document)
WITH row
CALL (row) {
  MATCH ()-[sum:INTERRUPTED {mavenrank_key: row.key}]->() DELETE sum
}
CALL (row) {
  MATCH ()-[sum:REPLIED_TO {mavenrank_key: row.key}]->() DELETE sum
}
CALL (row) {
  MATCH ()-[sum:HECKLED {mavenrank_key: row.key}]->() DELETE sum
}
