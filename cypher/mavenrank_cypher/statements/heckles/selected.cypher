// The places of those heckles that pass the filters. Speaker and party are the heckler's.
UNWIND range(0, size($ids) - 1) AS place
MATCH (heckle:Heckle {mavenrank_key: $prefix + $ids[place]})-[:DURING]->(speech:Speech)
WHERE ($since IS NULL OR heckle.date >= $since) AND ($until IS NULL OR heckle.date <= $until)
  AND ($party IS NULL OR $party = coalesce(heckle.party, $unknown))
  AND ($offices IS NULL OR speech.office IN $offices)
  AND ($speaker IS NULL OR EXISTS { (heckle)<-[:MADE]-(speaker) WHERE speaker.mavenrank_key = $speaker })
  AND ($debate IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.mavenrank_key = $debate })
  AND ($occasion IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE coalesce(debate.occasion, 'debate') = $occasion })
  AND ($period IS NULL OR EXISTS { (speech)-[:IN]->(debate) WHERE debate.period = $period })
  AND ($topic IS NULL OR EXISTS { (speech)-[:PART_OF]->()-[:ABOUT]->(topic) WHERE topic.mavenrank_key = $topic })
RETURN collect(place) AS kept
