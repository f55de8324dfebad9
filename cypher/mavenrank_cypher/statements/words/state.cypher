MATCH (corpus:Corpus {mavenrank_key: $prefix})
RETURN corpus.language AS language, CASE WHEN NOT coalesce(corpus.loading, false) THEN corpus.revision END AS revision
