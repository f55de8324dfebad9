// Search the speeches
// Put your own word or phrase in place of `ferry`. It is found in any letter case, also within longer words.
MATCH (speech:Speech) WHERE speech.mavenrank_key STARTS WITH 'demo/' AND toLower(speech.text) CONTAINS toLower('ferry')
WITH speech ORDER BY speech.date DESC, speech.id LIMIT 25
MATCH (speech)-[:IN]->(debate:Debate)
RETURN speech.label AS speaker, debate.title AS debate, toString(speech.date) AS date, speech.text AS text
