// A debate's parts hold a digest of all that was said in it.
MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix
RETURN collect([debate.id, debate.parts, debate.speeches]) AS debates
