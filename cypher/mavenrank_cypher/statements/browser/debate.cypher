// Who spoke in the debate, and who interrupted, heckled or replied to whom
// To see only these edges, turn off "Connect result nodes" in the settings.
MATCH (debate:Debate {mavenrank_key: $debate})
OPTIONAL MATCH (debate)<-[:IN]-(:Speech)-[:PART_OF]->(:Document)-[:BY]->(speaker:Speaker)
WITH DISTINCT debate, speaker
OPTIONAL MATCH (speaker)-[arrow:INTERRUPTED|REPLIED_TO|HECKLED {debate: debate.id}]->(other:Speaker)
RETURN speaker, arrow, other ORDER BY coalesce(arrow.count, 0) DESC
