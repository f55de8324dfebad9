MATCH (corpus:Corpus {mavenrank_key: $key}) SET corpus += $choices
