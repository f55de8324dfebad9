UNWIND $ids AS id
MATCH (speech:Speech {mavenrank_key: $prefix + id})
WITH id, speech, head([(speech)-[:PART_OF]->()-[:BY]->(speaker) | speaker.id]) AS speaker
RETURN collect([id, speaker, speech.party, speech.role, CASE WHEN $dated THEN toString(speech.date) END]) AS voices
