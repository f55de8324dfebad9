// The debates whose transcripts are not final, with all by which an answer may choose among them.
MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix AND debate.status IS NOT NULL
RETURN debate.id AS id, debate.status AS status, debate.period AS period, toString(debate.date) AS date,
  coalesce(debate.occasion, 'debate') AS occasion,
  COLLECT { MATCH (debate)<-[:IN]-(:Speech)<-[:GAVE]-(speaker) RETURN DISTINCT speaker.id } AS speakers,
  COLLECT {
    MATCH (debate)<-[:IN]-(:Speech)-[:PART_OF]->()-[:ABOUT {analysis: $analysis}]->(topic) RETURN DISTINCT topic.id
  } AS topics
