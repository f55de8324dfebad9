MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix AND debate.heckles > 0
RETURN collect([debate.id, debate.heckles]) AS counts
