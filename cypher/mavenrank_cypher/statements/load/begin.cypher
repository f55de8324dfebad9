MERGE (corpus:Corpus {mavenrank_key: $key})
ON CREATE SET corpus.schema_version = $version
SET corpus.id = $name, corpus.corpus = $name, corpus.name = $name,
    corpus.loading = true, corpus.revision = $revision, corpus.loaded_at = datetime()
