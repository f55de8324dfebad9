MATCH (analysis:Analysis {mavenrank_key: $corpus + '/' + $analysis})
FOREACH (topic IN [(analysis)-[:FOUND]->(topic:Topic) | topic] | DETACH DELETE topic)
FOREACH (phrase IN [(analysis)-[:NOTICED]->(phrase:Phrase) | phrase] | DETACH DELETE phrase)
DETACH DELETE analysis
