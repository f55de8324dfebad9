// The first and last day of some debates, and the committees' chairs between those days.
MATCH (debate:Debate) WHERE debate.mavenrank_key IN [id IN $debates | $prefix + id]
WITH min(debate.date) AS first, max(debate.date) AS last, collect(DISTINCT debate.period) AS periods
RETURN toString(first) AS first, toString(last) AS last, COLLECT {
  MATCH (committee:Committee)<-[seat:MEMBER_OF {role: 'chair'}]-(speaker:Speaker)
  WHERE committee.mavenrank_key STARTS WITH $prefix AND seat.corpus = committee.corpus AND seat.period IN periods
    AND coalesce(seat.from <= last, true) AND coalesce(seat.to >= first, true)
  RETURN DISTINCT speaker.id
} AS chairs
