MATCH (corpus:Corpus {mavenrank_key: $key}) SET corpus.schema_version = $version
