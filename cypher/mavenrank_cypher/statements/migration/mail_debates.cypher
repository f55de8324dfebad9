MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix
  AND (debate.id STARTS WITH 'thread-' OR debate.parts CONTAINS '"id":"mail-'
    OR EXISTS { (debate)<-[:IN]-(speech:Speech) WHERE speech.source_id CONTAINS '@' })
RETURN debate.mavenrank_key AS key
