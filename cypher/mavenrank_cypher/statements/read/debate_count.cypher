UNWIND $topics AS key
MATCH (:Topic {mavenrank_key: key})<-[:ABOUT {period: $period}]-(document:Document)
RETURN count(DISTINCT document.debate) AS debates
