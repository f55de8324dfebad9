// Each topic's highest scores
MATCH (corpus:Corpus {mavenrank_key: 'demo/'})-[:CURRENT]->()-[:FOUND]->(topic:Topic)
MATCH (speaker:Speaker)-[maven:MAVEN_OF {period: last(corpus.periods), granularity: 'speech'}]->(topic)
WHERE maven.rank <= 3
RETURN topic.name AS topic, maven.rank AS rank, speaker.name AS speaker, maven.party AS party,
  round(maven.score, 4) AS score, maven.documents AS documents
ORDER BY topic, rank
