CALL () {
  UNWIND $gone AS key
  MATCH (source:Source {mavenrank_key: key}) DETACH DELETE source
}
UNWIND $sources AS row
MERGE (source:Source {mavenrank_key: row.mavenrank_key}) SET source += row
