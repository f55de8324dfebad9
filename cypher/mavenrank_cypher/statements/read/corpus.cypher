MATCH (corpus:Corpus {mavenrank_key: $key})
OPTIONAL MATCH (corpus)-[:CURRENT]->(analysis:Analysis)
RETURN properties(corpus) AS corpus, properties(analysis) AS current,
  coalesce(corpus.switching_until > datetime(), false) AS switching
