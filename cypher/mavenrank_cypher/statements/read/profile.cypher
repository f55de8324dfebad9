MATCH (speaker:Speaker {mavenrank_key: $speaker})
RETURN speaker {
  .*, speeches: COUNT { (speaker)-[:GAVE]->() }, chair_speeches: COUNT { (speaker)-[:GAVE]->(:Speech {role: 'chair'}) }
} AS speaker,
COLLECT {
  MATCH (speaker)-[:GAVE]->(speech:Speech) WHERE speech.office IS NOT NULL
    AND ($period IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.period = $period })
  WITH speech.office AS office, min(speech.date) AS first, max(speech.date) AS last, count(*) AS speeches
  RETURN {office: office, first: first, last: last, speeches: speeches} ORDER BY first, office
} AS offices,
COLLECT {
  MATCH (speaker)-[seat:MEMBER_OF]->(committee:Committee)
  WHERE committee.mavenrank_key STARTS WITH $prefix AND seat.corpus IS NOT NULL
    AND ($period IS NULL OR seat.period = $period)
  RETURN seat {.period, .role, .rank, .seniority, start: seat.from, end: seat.to, committee: committee {.id, .name}}
  ORDER BY seat.period, committee.name, seat.from
} AS seats,
COLLECT {
  MATCH (speaker)-[maven:MAVEN_OF {analysis: $analysis, granularity: $granularity}]->(topic:Topic)
  WHERE $period IS NULL OR maven.period = $period
  RETURN maven {
    .period, .score, .rank, .percentile, .documents, .words, .party, .office, topic: topic {.id, .name}, procedural: topic.procedural,
    .thin, tied: COUNT {
      (topic)<-[:MAVEN_OF {period: maven.period, granularity: $granularity, rank: maven.rank}]-()
    } - 1
  }
  ORDER BY maven.thin, maven.percentile DESC, maven.score DESC, topic.number, maven.period
} AS topics
