CALL () {
  UNWIND $nodes AS row
  MATCH (node) WHERE elementId(node) = row.element
  SET node += row.properties
}
MATCH (speaker:Speaker)-[maven:MAVEN_OF]->() WHERE speaker.mavenrank_key STARTS WITH $prefix
  AND maven.echoers IS NOT NULL
SET maven.echoers = [id IN maven.echoers | coalesce($ids[id], id)]
