UNWIND $debates AS row
MATCH (debate:Debate {mavenrank_key: row.key})
SET debate += row.properties
WITH row
CALL (row) {
  UNWIND row.speeches AS each
  MATCH (speech:Speech {mavenrank_key: each.key})
  OPTIONAL MATCH (document:Document {mavenrank_key: each.key})
  SET speech += each.speech, document += each.document
}
CALL (row) {
  MATCH ()-[sum:INTERRUPTED {mavenrank_key: row.key}]->() RETURN sum
  UNION ALL
  MATCH ()-[sum:REPLIED_TO {mavenrank_key: row.key}]->() RETURN sum
}
SET sum.debate = row.properties.id, sum.mavenrank_key = row.properties.mavenrank_key
