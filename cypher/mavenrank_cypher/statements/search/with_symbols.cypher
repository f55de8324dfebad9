UNWIND range(0, size($ids) - 1) AS place
MATCH (speech:Speech {mavenrank_key: $prefix + $ids[place]})
WITH place, speech.text AS text
WHERE all(symbol IN $symbols WHERE text CONTAINS symbol)
RETURN place, text
