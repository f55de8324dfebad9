// The speaker's best topics, their committees, and their busiest exchanges
// To see only these edges, turn off "Connect result nodes" in the settings.
MATCH (speaker:Speaker {mavenrank_key: $speaker})
RETURN speaker, COLLECT {
  MATCH path = (speaker)-[maven:MAVEN_OF {period: $period, granularity: 'speech'}]->(:Topic)
  RETURN path ORDER BY maven.percentile DESC LIMIT 10
} AS topics, COLLECT {
  MATCH path = (speaker)-[:MEMBER_OF {period: $period}]->(:Committee) RETURN path
} AS seats, COLLECT {
  MATCH path = (speaker)-[arrow:INTERRUPTED|REPLIED_TO|HECKLED]-(:Speaker)
  RETURN path ORDER BY arrow.count DESC LIMIT 15
} AS exchanges
