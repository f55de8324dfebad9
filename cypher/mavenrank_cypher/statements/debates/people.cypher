MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix
RETURN collect([speaker.id, speaker.name]) AS names
