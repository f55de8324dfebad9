UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN COLLECT { MATCH (debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL RETURN speech.text }
  + COLLECT {
    MATCH (debate)<-[:IN]-(:Speech)<-[:DURING]-(heckle:Heckle) WHERE $heckles AND heckle.mavenrank_key IS NOT NULL
    RETURN heckle.text
  } AS texts
