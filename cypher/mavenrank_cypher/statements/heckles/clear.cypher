// Unlinks a debate's heckles, and removes those that its new version no longer has.
UNWIND $debates AS row
MATCH (:Debate {mavenrank_key: row.key})<-[:IN]-(speech:Speech)<-[during:DURING]-(heckle:Heckle)
WHERE heckle.mavenrank_key IS NOT NULL
DELETE during
FOREACH (made IN [(heckle)<-[made:MADE]-(speaker) WHERE speaker.mavenrank_key IS NOT NULL | made] | DELETE made)
WITH heckle WHERE heckle.position > coalesce(row.counts[speech.mavenrank_key], 0)
DETACH DELETE heckle
