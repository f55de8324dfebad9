// 3. Who scores highest
// A speaker's score is the sum of their documents' scores, so it also grows
// with how often they speak. Here are the first ten, with their seats on
// the topic's committees.
MATCH (:Corpus {mavenrank_key: 'demo/'})-[:CURRENT]->()-[:FOUND]->(topic:Topic)
WITH topic, last(topic.periods) AS period ORDER BY topic.procedural, topic.documents DESC, topic.id LIMIT 1
MATCH (speaker:Speaker)-[maven:MAVEN_OF {period: period, granularity: 'speech'}]->(topic)
WITH * ORDER BY maven.rank LIMIT 10
OPTIONAL MATCH seat = (speaker)-[:MEMBER_OF {period: period}]->(:Committee)<-[:RELATED_TO]-(topic)
RETURN speaker, maven, topic, seat
