UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN collect([id, debate.links]) AS debates
