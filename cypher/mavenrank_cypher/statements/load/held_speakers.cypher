MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix
RETURN speaker.id AS id, speaker.name AS name, speaker.party AS party, speaker.seat AS seat,
  speaker.in_roster AS in_roster
