// Each debate's interruptions, replies or heckles at the speaker, with what `Debate.sums` groups them by.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN id AS debate, COLLECT {
  MATCH (debate)<-[:IN]-(turn:Speech)
  WHERE EXISTS { (turn)<-[link:INTERRUPTS|REPLIES_TO|DURING]-() WHERE type(link) = $type }
  WITH turn, turn.id AS turn_id, CASE $type WHEN 'DURING' THEN turn.position END AS place, [
    coalesce(head([(who:Speaker)-[:GAVE]->(turn) WHERE who.mavenrank_key IS NOT NULL | who.id]), ''), turn.party, turn.role,
    turn.office, toString(turn.date),
    head([(turn)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL | document.id])
  ] AS target
  MATCH (turn)<-[link:INTERRUPTS|REPLIES_TO|DURING]-(said)
  WHERE type(link) = $type AND said.mavenrank_key IS NOT NULL AND coalesce(said.at_speaker, true)
  RETURN [
    said.id, turn_id, CASE link.evidence WHEN 'inferred' THEN 1 ELSE 0 END,
    coalesce(head([(who:Speaker)-[:GAVE|MADE]->(said) WHERE who.mavenrank_key IS NOT NULL | who.id]), ''), said.party, said.role
  ] + target
  ORDER BY place, said.position
} AS links
