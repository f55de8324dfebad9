// The procedure's own limit would apply before the filters, and lose hits.
CALL db.index.fulltext.queryNodes($index, $query) YIELD node AS speech, score
WHERE ($since IS NULL OR speech.date >= $since) AND ($until IS NULL OR speech.date <= $until)
  AND ($party IS NULL OR speech.role <> 'chair'
    AND $party = coalesce($sides[speech.role], speech.party, $unknown))
  AND ($speaker IS NULL OR EXISTS { (speech)<-[:GAVE]-(speaker) WHERE speaker.mavenrank_key = $speaker })
  AND ($debate IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.mavenrank_key = $debate })
  AND ($period IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.period = $period })
  AND ($topic IS NULL OR EXISTS { (speech)-[:PART_OF]->()-[:ABOUT]->(topic) WHERE topic.mavenrank_key = $topic })
  AND all(literal IN $literals WHERE toLower(speech.text) CONTAINS toLower(literal))
WITH speech, score ORDER BY score DESC, speech.id
WITH count(*) AS total, collect({speech: speech, score: score})[$offset..$offset + $limit] AS page
RETURN total, COLLECT {
  UNWIND page AS hit
  WITH hit.speech AS speech, hit.score AS score
  RETURN [speech.id, score, head([(speech)-[:PART_OF]->()-[:BY]->(speaker) | speaker.id]), speech.party, speech.role]
} AS hits
