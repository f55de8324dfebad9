UNWIND $ids AS id
MATCH (speech:Speech|Heckle {mavenrank_key: $prefix + id})
RETURN id, speech.text AS text
