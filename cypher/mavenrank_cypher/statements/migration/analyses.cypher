MATCH (analysis:Analysis) WHERE analysis.mavenrank_key STARTS WITH $prefix
RETURN analysis.mavenrank_key AS key, properties(analysis) AS properties
