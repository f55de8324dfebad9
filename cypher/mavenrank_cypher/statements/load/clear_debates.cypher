// Removes a debate's edges, and the speeches, heckles and documents that its new version no longer has.
// Edges to other people's nodes, which have no mavenrank_key, stay.
// `speeches` has the number of heckles in each speech that stays, and `documents` a key for each that stays.
UNWIND range(0, size($debates) - 1) AS place
MATCH (debate:Debate {mavenrank_key: $debates[place].key})
WITH debate, place,
  COLLECT { MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL RETURN speech } AS speeches
WITH debate, speeches, COLLECT {
  UNWIND speeches AS speech
  MATCH (speech)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL
  RETURN DISTINCT [document, $debates[place].documents[document.id] IS NOT NULL]
} + COLLECT {
  UNWIND speeches AS speech
  MATCH (speech)<-[:DURING]-(heckle:Heckle) WHERE heckle.mavenrank_key IS NOT NULL
  RETURN [heckle, heckle.position <= coalesce($debates[place].speeches[speech.id], 0)]
} + [speech IN speeches | [speech, $debates[place].speeches[speech.id] IS NOT NULL]] AS nodes
WITH collect(debate.mavenrank_key) AS keys, collect(nodes + [[debate, true]]) AS debates
CALL (debates) {
  UNWIND debates AS nodes
  UNWIND nodes AS pair
  WITH pair[0] AS node
  MATCH (node)-[link:GAVE|PART_OF|BY|IN|HELD_IN|INTERRUPTS|REPLIES_TO|MADE|DURING]-(other)
  WHERE other.mavenrank_key IS NOT NULL
  WITH DISTINCT link
  DELETE link
}
CALL (debates) {
  UNWIND debates AS nodes
  UNWIND nodes AS pair
  WITH pair[0] AS node WHERE NOT pair[1]
  DETACH DELETE node
}
UNWIND keys AS key
CALL (key) {
  MATCH ()-[sum:INTERRUPTED {mavenrank_key: key}]->() DELETE sum
}
CALL (key) {
  MATCH ()-[sum:REPLIED_TO {mavenrank_key: key}]->() DELETE sum
}
CALL (key) {
  MATCH ()-[sum:HECKLED {mavenrank_key: key}]->() DELETE sum
}
