MATCH (corpus:Corpus {mavenrank_key: $key}) SET corpus.unreviewed_attributes = $names
