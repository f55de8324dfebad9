UNWIND $ids AS id
MATCH (speech:Speech|Heckle {mavenrank_key: $prefix + id})
RETURN sum(speech.words) AS words
