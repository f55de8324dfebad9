UNWIND $topics AS key
MATCH (:Topic {mavenrank_key: key})<-[:ABOUT {period: $period}]-(document:Document)
WITH DISTINCT document.debate AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})
RETURN count(DISTINCT coalesce(debate.hour, id)) AS debates
