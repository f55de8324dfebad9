// A document has the id of its first speech, whose role decides.
MATCH (speech:Speech {role: 'minister'}) WHERE speech.mavenrank_key STARTS WITH $prefix
MATCH (document:Document {mavenrank_key: speech.mavenrank_key}) WHERE document.party <> 'Government'
CALL (document) { SET document.party = 'Government' } IN TRANSACTIONS OF 10000 ROWS
