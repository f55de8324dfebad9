MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix AND ($ids IS NULL OR speaker.id IN $ids)
WITH speaker, COUNT { (speaker)-[:GAVE]->() } AS speeches WHERE speeches > 0
WITH speaker, speeches ORDER BY speeches DESC, speaker.name, speaker.id
RETURN count(*) AS total, collect(speaker {.*, speeches: speeches})[$offset..$offset + $limit] AS items
