// Heckles are updated in place, so what users added to them survives. A transaction may be repeated.
UNWIND $debates AS row
MATCH (debate:Debate {mavenrank_key: row.key})
CALL (row) {
  UNWIND row.turns AS turn
  MATCH (speech:Speech {mavenrank_key: turn[0]})
  WHERE NOT EXISTS { (speech)<-[:DURING]-(other) WHERE other.mavenrank_key IS NOT NULL }
  UNWIND range(1, size(turn[1])) AS position
  WITH speech, position, turn[1][position - 1] AS said
  MERGE (heckle:Heckle {mavenrank_key: speech.mavenrank_key + '~h' + position})
  SET heckle += {
    id: speech.id + '~h' + position, corpus: speech.corpus, date: speech.date, position: position,
    text: said[1], party: said[2], role: said[3], label: said[4], offset: said[5], at_speaker: said[6],
    words: said[7]
  }
  CREATE (heckle)-[:DURING]->(speech)
  WITH heckle, said
  MATCH (speaker:Speaker {mavenrank_key: said[0]})
  CREATE (speaker)-[:MADE]->(heckle)
}
CALL (row, debate) {
  WITH row WHERE NOT EXISTS { ()-[:HECKLED {mavenrank_key: row.key}]->() }
  UNWIND row.sums AS sum
  MATCH (source:Speaker {mavenrank_key: sum[0]})
  MATCH (target:Speaker {mavenrank_key: sum[1]})
  CREATE (source)-[:HECKLED {mavenrank_key: row.key, debate: debate.id, count: sum[2]}]->(target)
}
