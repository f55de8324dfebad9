MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix
RETURN debate.id AS id, debate.parts AS parts, debate.casting AS attribution, debate.provenance AS provenance
