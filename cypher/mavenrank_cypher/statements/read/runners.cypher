// Each topic's speakers in order and, with $documents, the scores of their documents.
UNWIND $topics AS key
MATCH (topic:Topic {mavenrank_key: key})
RETURN key, COLLECT {
  MATCH (topic)<-[maven:MAVEN_OF {period: $period, granularity: $granularity}]-(speaker)
  RETURN [speaker.id, speaker.name, maven.best_rank, maven.rank, maven.worst_rank]
  ORDER BY maven.rank, speaker.name, speaker.id
} AS speakers, COLLECT {
  MATCH (topic)<-[about:ABOUT {period: $period}]-(document:Document)-[:BY]->(speaker:Speaker)
  WHERE $documents AND speaker.mavenrank_key IS NOT NULL AND about.score IS NOT NULL
  MATCH (debate:Debate {mavenrank_key: $prefix + document.debate})
  RETURN [speaker.id, coalesce(debate.hour, debate.id), about.score]
} AS documents
