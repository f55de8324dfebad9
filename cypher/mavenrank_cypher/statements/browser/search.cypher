// The speeches that fit the search best, with their speakers and debates
UNWIND $speeches AS key
MATCH place = (speech:Speech {mavenrank_key: key})-[:IN]->(:Debate)
OPTIONAL MATCH giver = (:Speaker)-[:GAVE]->(speech)
RETURN place, giver
