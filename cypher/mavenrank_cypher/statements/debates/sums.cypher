// Rows cost the driver more than their content does, so there is only one.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
WITH debate ORDER BY debate.date, id
RETURN collect([debate.id, debate.status, debate.chamber, debate.period, debate.sums]) AS debates
