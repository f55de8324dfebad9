// Turns and links have the fields that write/sums.py gives them.
UNWIND $debates AS key
MATCH (debate:Debate {mavenrank_key: key})
RETURN key, COLLECT {
  MATCH (debate)<-[:IN]-(turn:Speech) WHERE turn.mavenrank_key IS NOT NULL
  RETURN [
    turn.id,
    [coalesce(head([(who:Speaker)-[:GAVE]->(turn) WHERE who.mavenrank_key IS NOT NULL | who.id]), ''), turn.party, turn.role],
    turn.office, toString(turn.date),
    head([(turn)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL | document.id]),
    turn.words, turn.holds_floor
  ] ORDER BY turn.position
} AS turns, COLLECT {
  MATCH (debate)<-[:IN]-(turn:Speech)<-[link:INTERRUPTS|REPLIES_TO|DURING]-(said)
  WHERE turn.mavenrank_key IS NOT NULL AND said.mavenrank_key IS NOT NULL
  RETURN [
    said.id,
    [coalesce(head([(who:Speaker)-[:GAVE|MADE]->(said) WHERE who.mavenrank_key IS NOT NULL | who.id]), ''), said.party, said.role],
    CASE WHEN link:INTERRUPTS THEN 'interruptions' WHEN link:REPLIES_TO THEN 'replies'
      WHEN said.at_speaker THEN 'heckles' ELSE 'asides' END,
    turn.id, coalesce(link.evidence = 'inferred', false)
  ] ORDER BY CASE WHEN link:DURING THEN turn.position END, said.position
} AS links
