MATCH (analysis:Analysis)-[:FOUND]->(topic:Topic {mavenrank_key: $key})
SET topic.name = $name, topic.procedural = $procedural, analysis.topic_history = $history
