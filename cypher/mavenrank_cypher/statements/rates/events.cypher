// The interruptions, heckles or replies that each speaker made or received. Their topic is that of the target's document.
UNWIND $debates AS id
MATCH (:Debate {mavenrank_key: $prefix + id})<-[:IN]-(turn:Speech)-[:PART_OF]->(document:Document)-[:BY]->(target:Speaker)
OPTIONAL MATCH (document)-[:ABOUT {analysis: $analysis}]->(topic:Topic)
WITH * WHERE $topic IS NULL OR topic.mavenrank_key = $topic
MATCH (turn)<-[link:INTERRUPTS|REPLIES_TO|DURING]-(event)
WHERE type(link) = $type AND event.mavenrank_key IS NOT NULL AND coalesce(event.at_speaker, true)
WITH *, head([(source:Speaker)-[:GAVE|MADE]->(event) WHERE source.mavenrank_key IS NOT NULL | source.id]) AS source
WHERE source IS NULL OR source <> target.id
WITH CASE WHEN $made THEN [source, event.party, event.role] ELSE [target.id, turn.party, turn.role] END AS voice,
  turn.date AS date, document.period AS period, topic.name AS topic, count(*) AS amount,
  sum(CASE link.evidence WHEN 'inferred' THEN 1 ELSE 0 END) AS inferred
RETURN collect([voice, toString(date), period, topic, amount]) AS amounts, sum(inferred) AS inferred
