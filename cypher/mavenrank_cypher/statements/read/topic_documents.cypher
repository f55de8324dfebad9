MATCH (:Topic {mavenrank_key: $topic})<-[:ABOUT]-(d:Document)
WHERE ($period IS NULL OR d.period = $period)
  AND ($since IS NULL OR d.date >= $since) AND ($until IS NULL OR d.date <= $until)
MATCH (d)-[:BY]->(speaker:Speaker) WHERE speaker.mavenrank_key IS NOT NULL
RETURN collect([
  d.id, d.debate, speaker.id, speaker.name, d.period, toString(d.date), d.party, d.words, d.digest, d.office
]) AS documents
