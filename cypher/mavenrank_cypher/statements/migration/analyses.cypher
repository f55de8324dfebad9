MATCH (analysis:Analysis) WHERE analysis.mavenrank_key STARTS WITH $prefix
RETURN analysis.mavenrank_key AS key, properties(analysis) AS properties,
  [(analysis)-[:FOUND]->(topic:Topic) | [topic.id, topic.keywords]] AS topics
