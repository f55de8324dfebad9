// How much there was to interrupt: the turns as floor holder. Any turn can be replied to or heckled.
UNWIND $debates AS id
MATCH (:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech)<-[:GAVE]-(speaker:Speaker)
WHERE speaker.mavenrank_key IS NOT NULL AND speech.role <> 'chair' AND ($offices IS NULL OR speech.office IN $offices) AND ($topic IS NULL
  OR EXISTS { (speech)-[:PART_OF]->()-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic })
WITH speaker, speech, CASE WHEN speech.holds_floor OR $kind <> 'interruptions' THEN 1 ELSE 0 END AS counted
RETURN [speaker.id, speech.party, speech.role] AS voice, sum(counted) AS speeches, sum(counted * speech.words) AS words
