MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix AND debate.speeches > debate.documents
RETURN collect([debate.id, debate.sums]) AS debates
