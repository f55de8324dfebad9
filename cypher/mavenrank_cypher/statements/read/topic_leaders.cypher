UNWIND $topics AS key
CALL (key) {
  MATCH (:Topic {mavenrank_key: key})<-[maven:MAVEN_OF {period: $period, granularity: 'speech'}]-(speaker)
  WITH speaker, maven ORDER BY maven.rank, speaker.name, speaker.id
  RETURN count(*) AS speakers, sum(maven.documents) AS period_documents, coalesce(max(maven.thin), true) AS thin,
         collect(maven {.party, .office, .score, .rank, speaker: speaker {.id, .name}})[..$most + 1] AS best
}
RETURN speakers, period_documents, thin, best
