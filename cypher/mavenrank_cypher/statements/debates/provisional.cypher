// The statuses of the transcripts that are not final, among those that an answer rests on.
MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix AND debate.status IS NOT NULL
  AND ($debates IS NULL OR debate.id IN $debates) AND ($period IS NULL OR debate.period = $period)
  AND ($since IS NULL OR debate.date >= $since) AND ($until IS NULL OR debate.date <= $until)
  AND ($occasion IS NULL OR coalesce(debate.occasion, 'debate') = $occasion)
  AND (coalesce($speaker, $topic) IS NULL OR EXISTS {
    (debate)<-[:IN]-(speech:Speech)
    WHERE ($speaker IS NULL OR EXISTS { (speech)<-[:GAVE]-(giver) WHERE giver.id = $speaker })
      AND ($topic IS NULL OR EXISTS {
        (speech)-[:PART_OF]->()-[:ABOUT {analysis: $analysis}]->(topic) WHERE topic.id = $topic
      })
  })
RETURN debate.status AS status, count(*) AS debates ORDER BY status
