MATCH (debate:Debate)
WHERE debate.mavenrank_key STARTS WITH $prefix AND debate.title IS NOT NULL
RETURN collect([debate.id, debate.title]) AS titles
