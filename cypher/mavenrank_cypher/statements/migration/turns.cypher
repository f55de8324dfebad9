// Each turn has the fields of `Turn` in write/sums.py.
UNWIND $debates AS key
MATCH (debate:Debate {mavenrank_key: key})
RETURN key, COLLECT {
  MATCH (debate)<-[:IN]-(turn:Speech) WHERE turn.mavenrank_key IS NOT NULL
  RETURN [
    [coalesce(head([(who:Speaker)-[:GAVE]->(turn) WHERE who.mavenrank_key IS NOT NULL | who.id]), ''), turn.party, turn.role],
    turn.office, toString(turn.date),
    head([(turn)-[:PART_OF]->(document:Document) WHERE document.mavenrank_key IS NOT NULL | document.id]),
    turn.words, turn.holds_floor,
    [(turn)<-[link:INTERRUPTS|REPLIES_TO|DURING]-(said) WHERE said.mavenrank_key IS NOT NULL | [
      CASE WHEN link:INTERRUPTS THEN 'interruptions' WHEN link:REPLIES_TO THEN 'replies'
        WHEN said.at_speaker THEN 'heckles' ELSE 'asides' END,
      [coalesce(head([(who:Speaker)-[:GAVE|MADE]->(said) WHERE who.mavenrank_key IS NOT NULL | who.id]), ''), said.party, said.role],
      coalesce(link.evidence = 'inferred', false)
    ]]
  ] ORDER BY turn.position
} AS turns
