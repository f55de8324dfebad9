// A document has the id and the party of its first speech, and a rank the party of its latest document.
CALL () {
  UNWIND $said AS row
  MATCH (said:Speech|Heckle|Document {mavenrank_key: row[0]})
  SET said.party = row[1]
}
MATCH (speaker:Speaker {mavenrank_key: $speaker})
SET speaker.party = coalesce(nullIf(speaker.party, 'Government'), $latest)
WITH speaker
MATCH (speaker)-[maven:MAVEN_OF]->(topic:Topic) WHERE topic.mavenrank_key IS NOT NULL AND maven.analysis IS NOT NULL
SET maven.party = coalesce(head(COLLECT {
  MATCH (speaker)<-[:BY]-(document:Document {period: maven.period})-[:ABOUT]->(topic) WHERE document.party IS NOT NULL
  RETURN document.party ORDER BY toString(document.date) IS NULL, document.date DESC, document.id DESC
}), maven.party)
