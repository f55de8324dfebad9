// It starts from the narrowest thing that is given. Only one branch has rows.
CALL () {
  MATCH (debate:Debate {mavenrank_key: $debate})
  WHERE coalesce($speaker, $topic) IS NULL OR EXISTS {
    (debate)<-[:IN]-(:Speech)-[:PART_OF]->(document:Document)-[:BY]->(speaker)
    WHERE ($speaker IS NULL OR speaker.mavenrank_key = $speaker)
      AND ($topic IS NULL OR EXISTS { (document)-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic })
  }
  RETURN debate
  UNION
  MATCH (speaker:Speaker {mavenrank_key: $speaker}) WHERE $debate IS NULL
  MATCH (speaker)<-[:BY]-(document:Document)
  WHERE $topic IS NULL OR EXISTS { (document)-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic }
  MATCH (debate:Debate {mavenrank_key: $prefix + document.debate}) RETURN debate
  UNION
  MATCH (topic:Topic {mavenrank_key: $topic}) WHERE coalesce($debate, $speaker) IS NULL
  MATCH (topic)<-[:ABOUT]-(document:Document)
  MATCH (debate:Debate {mavenrank_key: $prefix + document.debate}) RETURN debate
  UNION
  UNWIND CASE WHEN coalesce($debate, $speaker, $topic) IS NULL THEN [$prefix] ELSE [] END AS prefix
  MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH prefix RETURN debate
}
WITH debate
WHERE ($period IS NULL OR debate.period = $period)
  AND ($occasion IS NULL OR coalesce(debate.occasion, 'debate') = $occasion)
  AND ($since IS NULL OR debate.date >= $since) AND ($until IS NULL OR debate.date <= $until)
  AND ($offices IS NULL OR EXISTS {
    (debate)<-[:IN]-(speech:Speech) WHERE speech.office IN $offices
      AND ($speaker IS NULL OR EXISTS { (speech)<-[:GAVE]-(giver) WHERE giver.mavenrank_key = $speaker })
  })
WITH debate
ORDER BY CASE $order WHEN 'interruptions' THEN -debate.interruptions WHEN 'replies' THEN -debate.replies
    WHEN 'heckles' THEN -debate.heckles END,
  CASE $order WHEN 'newest' THEN coalesce(debate.date, date('0001-01-01')) END DESC,
  debate.date, debate.title, debate.id
RETURN collect(debate.id) AS ids, collect(debate.title) AS titles
