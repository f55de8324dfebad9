// The documents of some speeches, each with those speeches' $uses and words, and its debate's size.
UNWIND range(0, size($ids) - 1) AS i
MATCH (speech:Speech {mavenrank_key: $prefix + $ids[i]})-[:PART_OF]->(d:Document) WHERE d.mavenrank_key IS NOT NULL
WITH d, sum($uses[i]) AS uses, sum(speech.words) AS speech_words
MATCH (d)-[:BY]->(speaker:Speaker) WHERE speaker.mavenrank_key IS NOT NULL
MATCH (debate:Debate {mavenrank_key: $prefix + d.debate})
RETURN collect([
  uses, speech_words, debate.documents,
  d.id, d.debate, speaker.id, speaker.name, d.period, toString(d.date), d.party, d.words, d.digest, d.office
]) AS documents
