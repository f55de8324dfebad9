// The speeches that are in no document: the chair's, and nobody's.
MATCH (speech:Speech) WHERE speech.mavenrank_key STARTS WITH $prefix AND NOT EXISTS { (speech)-[:PART_OF]->() }
OPTIONAL MATCH (speaker:Speaker)-[:GAVE]->(speech)
RETURN speech.role = 'chair' AS is_chair, speaker.id AS speaker, speech.label AS label, count(*) AS speeches
