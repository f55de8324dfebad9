// The topics that no load has taken a document from. A document that comes back has lost its edges.
MATCH (:Analysis {mavenrank_key: $corpus + '/' + $analysis})-[:FOUND]->(topic:Topic)
WHERE COUNT { (topic)<-[:ABOUT]-() } = topic.documents
RETURN topic.id AS id
