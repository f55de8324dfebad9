// Writes whole debates with all their edges. `write/rows.py` makes the batch, whose rows name nodes by their place.
// This follows clear_debates, and updates nodes in place, so that what users added to them survives.
// create_debates is the same statement for nodes that are not there yet.
// The batch is one parameter, because Neo4j would plan the statement again for lists of other lengths.
CYPHER replan=skip
WITH $batch.prefix AS prefix
// A transaction may be repeated after it has committed.
WHERE NOT EXISTS { MATCH (stored:Debate {mavenrank_key: $batch.unless}) USING INDEX stored:Debate(mavenrank_key) }
WITH prefix, [id IN $batch.speakers | head(COLLECT {
  MATCH (speaker:Speaker {mavenrank_key: prefix + id}) USING INDEX speaker:Speaker(mavenrank_key) RETURN speaker
})] AS speakers
CALL (prefix) {
  UNWIND range(0, size($batch.debates) - 1) AS place
  MERGE (debate:Debate {mavenrank_key: prefix + $batch.debates[place].id}) SET debate += $batch.debates[place]
  WITH debate ORDER BY place
  RETURN collect(debate) AS debates
}
CALL (prefix, speakers) {
  UNWIND range(0, size($batch.documents) - 1) AS place
  WITH place, $batch.documents[place][0] AS properties, speakers[$batch.documents[place][1]] AS speaker
  MERGE (document:Document {mavenrank_key: prefix + properties.id}) SET document += properties
  CREATE (document)-[:BY]->(speaker)
  WITH document ORDER BY place
  RETURN collect(document) AS documents
}
CALL (prefix, speakers, debates, documents) {
  UNWIND range(0, size($batch.speeches) - 1) AS place
  WITH place, $batch.speeches[place] AS row
  WITH place, row[0] AS properties, speakers[row[1]] AS speaker, debates[row[2]] AS debate, documents[row[3]] AS document
  MERGE (speech:Speech {mavenrank_key: prefix + properties.id}) SET speech:$($batch.label), speech += properties
  CREATE (speech)-[:IN]->(debate)
  FOREACH (_ IN CASE WHEN speaker IS NOT NULL THEN [1] END | CREATE (speaker)-[:GAVE]->(speech))
  FOREACH (_ IN CASE WHEN document IS NOT NULL THEN [1] END | CREATE (speech)-[:PART_OF]->(document))
  WITH speech ORDER BY place
  RETURN collect(speech) AS speeches
}
CALL (prefix, speakers, speeches) {
  UNWIND $batch.heckles AS row
  WITH row, speakers[row[0]] AS speaker, speeches[row[1]] AS speech, $batch.speeches[row[1]][0] AS turn
  MERGE (heckle:Heckle {mavenrank_key: prefix + row[2]})
  SET heckle += {
    corpus: turn.corpus, id: row[2], date: turn.date, position: row[3], text: row[4], words: row[5], party: row[6],
    role: row[7], label: row[8], offset: row[9], at_speaker: row[10]
  }
  CREATE (heckle)-[:DURING]->(speech)
  FOREACH (_ IN CASE WHEN speaker IS NOT NULL THEN [1] END | CREATE (speaker)-[:MADE]->(heckle))
}
CALL (speeches) {
  UNWIND $batch.links AS row
  WITH row, speeches[row[0]] AS source, speeches[row[1]] AS target
  CREATE (source)-[:$(row[2]) {evidence: row[3]}]->(target)
}
CALL (speakers) {
  UNWIND $batch.sums AS row
  WITH row, speakers[row[0]] AS source, speakers[row[1]] AS target
  CREATE (source)-[sum:$(row[2])]->(target) SET sum = row[3]
}
CALL (prefix, debates) {
  UNWIND $batch.committees AS row
  WITH row, debates[row[0]] AS debate
  MATCH (committee:Committee {mavenrank_key: prefix + row[1]}) USING INDEX committee:Committee(mavenrank_key)
  CREATE (debate)-[:HELD_IN]->(committee)
}
