// All that each minister said, in any role. Those who are unidentified share a row.
MATCH (said:Speech|Heckle {role: 'minister'}) WHERE said.mavenrank_key STARTS WITH $prefix
OPTIONAL MATCH (speaker:Speaker)-[:GAVE|MADE]->(said) WHERE speaker.mavenrank_key IS NOT NULL
WITH speaker, collect(said) AS in_office
WITH speaker, in_office + COLLECT {
  MATCH (speaker)-[:GAVE|MADE]->(other) WHERE other.mavenrank_key IS NOT NULL AND other.role <> 'minister'
  RETURN other
} AS everything
RETURN speaker.mavenrank_key AS speaker,
  [said IN everything | [said.mavenrank_key, toString(said.date), said.party, said.role]] AS said
