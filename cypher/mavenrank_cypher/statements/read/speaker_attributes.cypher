MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix
RETURN speaker.id AS id, [name IN $properties | speaker[name]] AS values
