UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN debate {
  .id, .title, .period, .chamber, .status, .speeches, .documents, .interruptions, .replies, date: toString(debate.date), .heckles,
  occasion: coalesce(debate.occasion, 'debate'), hour: coalesce(debate.hour, debate.id),
  committee_id: head([(debate)-[:HELD_IN]->(host) WHERE host.mavenrank_key IS NOT NULL | host.id])
} AS row
