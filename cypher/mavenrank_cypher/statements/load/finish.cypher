MATCH (corpus:Corpus {mavenrank_key: $key})
SET corpus += $properties, corpus.loaded_at = datetime(), corpus.loading = CASE WHEN EXISTS {
  MATCH (source:Source) WHERE source.mavenrank_key STARTS WITH $key AND source.state <> 'complete'
} THEN true END
