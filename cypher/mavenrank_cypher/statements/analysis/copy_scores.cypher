MATCH (:Analysis {mavenrank_key: $corpus + '/' + $analysis})-[:FOUND]->(:Topic)<-[about:ABOUT]-(document:Document)
WHERE about.analysis = $analysis AND coalesce(document.mavenrank <> about.score, true)
CALL (document, about) { SET document.mavenrank = about.score } IN TRANSACTIONS OF 20000 ROWS
