MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix AND ($ids IS NULL OR speaker.id IN $ids)
WITH speaker, COUNT { (speaker)-[:GAVE]->() } AS speeches WHERE speeches > 0
WITH speaker, speeches ORDER BY speeches DESC, speaker.name, speaker.id
WITH count(*) AS total, collect(speaker)[$offset..$offset + $limit] AS page
RETURN total, [speaker IN page | speaker {
  .*, speeches: COUNT { (speaker)-[:GAVE]->() }, chair_speeches: COUNT { (speaker)-[:GAVE]->(:Speech {role: 'chair'}) }
}] AS items
