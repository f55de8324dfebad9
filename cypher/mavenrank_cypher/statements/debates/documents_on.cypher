UNWIND $topics AS key
MATCH (topic:Topic {mavenrank_key: key})<-[:ABOUT]-(document:Document)
RETURN topic.name AS topic, collect(document.id) AS documents
