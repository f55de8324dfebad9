// The documents of some speeches, each with those speeches' places in $ids and its debate's size. Its words are theirs alone.
UNWIND range(0, size($ids) - 1) AS place
MATCH (speech:Speech {mavenrank_key: $prefix + $ids[place]})-[:PART_OF]->(d:Document)
WHERE d.mavenrank_key IS NOT NULL AND ($period IS NULL OR d.period = $period)
  AND ($since IS NULL OR d.date >= $since) AND ($until IS NULL OR d.date <= $until)
WITH d, collect(place) AS places, sum(speech.words) AS speech_words
MATCH (d)-[:BY]->(speaker:Speaker) WHERE speaker.mavenrank_key IS NOT NULL
MATCH (debate:Debate {mavenrank_key: $prefix + d.debate})
RETURN collect([
  places, debate.documents,
  d.id, d.debate, speaker.id, speaker.name, d.period, toString(d.date), d.party, speech_words, d.digest, d.office
]) AS documents
