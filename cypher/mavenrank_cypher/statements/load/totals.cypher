MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix
RETURN count(debate) AS debates, sum(debate.speeches) AS speeches, sum(debate.documents) AS documents,
       sum(debate.interruptions) AS interruptions, sum(debate.replies) AS replies, count(debate.status) AS provisional,
       sum(debate.heckles) AS heckles
