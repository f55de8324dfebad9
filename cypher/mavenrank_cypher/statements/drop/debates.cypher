MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix
CALL (debate) {
  OPTIONAL MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key STARTS WITH $prefix
  OPTIONAL MATCH (speech)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key STARTS WITH $prefix
  WITH debate, collect(speech) + collect(DISTINCT document) AS nodes
  WITH debate, nodes + COLLECT {
    UNWIND nodes AS node
    MATCH (node)<-[:DURING]-(heckle:Heckle) WHERE heckle.mavenrank_key STARTS WITH $prefix
    RETURN heckle
  } AS nodes
  FOREACH (node IN nodes + debate | DETACH DELETE node)
} IN TRANSACTIONS OF 200 ROWS
