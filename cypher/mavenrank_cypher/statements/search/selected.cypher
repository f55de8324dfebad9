// The places of those speeches that pass the filters.
UNWIND range(0, size($ids) - 1) AS place
MATCH (speech:Speech {mavenrank_key: $prefix + $ids[place]})
WHERE ($since IS NULL OR speech.date >= $since) AND ($until IS NULL OR speech.date <= $until)
  AND ($party IS NULL OR speech.role <> 'chair'
    AND $party = coalesce(speech.party, $unknown))
  AND ($offices IS NULL OR speech.office IN $offices)
  AND ($speaker IS NULL OR EXISTS { (speech)<-[:GAVE]-(speaker) WHERE speaker.mavenrank_key = $speaker })
  AND ($debate IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.mavenrank_key = $debate })
  AND ($occasion IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE coalesce(debate.occasion, 'debate') = $occasion })
  AND ($period IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.period = $period })
  AND ($topic IS NULL OR EXISTS { (speech)-[:PART_OF]->()-[:ABOUT]->(topic) WHERE topic.mavenrank_key = $topic })
RETURN collect(place) AS kept
