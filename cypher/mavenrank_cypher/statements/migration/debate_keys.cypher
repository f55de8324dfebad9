MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix RETURN collect(debate.mavenrank_key) AS keys
