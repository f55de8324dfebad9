MATCH (corpus:Corpus {mavenrank_key: $key}) WHERE corpus.language_basis IS NULL
SET corpus.language_basis = CASE WHEN corpus.language IS NULL OR corpus.language = $found THEN $basis ELSE 'user' END
