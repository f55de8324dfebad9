// The debates in which these speeches or heckles interrupt, heckle or reply to someone.
UNWIND $ids AS id
MATCH (:Speech|Heckle {mavenrank_key: $prefix + id})-[:INTERRUPTS|REPLIES_TO|DURING]->(:Speech)-[:IN]->(debate:Debate)
RETURN collect(DISTINCT debate.id) AS debates
