UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN collect([id, coalesce(debate[$rows], 0)]) AS sizes
