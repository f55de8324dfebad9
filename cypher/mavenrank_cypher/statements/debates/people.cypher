MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix
RETURN collect([speaker.id, speaker.name] + [name IN $properties | speaker[name]]) AS people
