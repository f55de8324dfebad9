// A heckle's topic and office are those of the speech that it falls in.
// Rows cost the driver more than their content does, so each holds a whole debate.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id}) WHERE debate.heckles > 0
WITH debate ORDER BY debate.date, id
RETURN debate.id AS debate, debate.status AS status, debate.chamber AS chamber, COLLECT {
  MATCH (debate)<-[:IN]-(turn:Speech)
  WHERE EXISTS { (turn)<-[:DURING]-() } AND ($offices IS NULL OR turn.office IN $offices) AND ($topic IS NULL
    OR EXISTS { (turn)-[:PART_OF]->()-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic })
  RETURN [turn.id, toString(turn.date), head([(who)-[:GAVE]->(turn) WHERE who.mavenrank_key IS NOT NULL | who.id]), turn.party, turn.role,
    COLLECT {
      MATCH (turn)<-[:DURING]-(heckle:Heckle) WHERE heckle.mavenrank_key IS NOT NULL
      RETURN [heckle.id, heckle.at_speaker, heckle.offset,
        head([(who)-[:MADE]->(heckle) WHERE who.mavenrank_key IS NOT NULL | who.id]), heckle.party, heckle.role]
      ORDER BY heckle.position
    }]
  ORDER BY turn.position
} AS turns
