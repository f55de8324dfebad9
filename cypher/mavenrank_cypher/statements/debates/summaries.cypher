UNWIND $ids AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN debate {
  .id, .title, .date, .status, .period, .chamber, .speeches, .interruptions, .replies, speakers: debate.documents, .heckles,
  committee: head([(debate)-[:HELD_IN]->(committee:Committee) WHERE committee.mavenrank_key IS NOT NULL | committee {.id, .name}]),
  inferred: COUNT { (debate)<-[:IN]-(:Speech)-[:INTERRUPTS {evidence: 'inferred'}]->() }
} AS debate
