// Most rosters list only people, and can be long.
MATCH (roster:Roster) WHERE roster.mavenrank_key STARTS WITH $prefix AND roster.records CONTAINS '"parties":'
RETURN roster.records AS records
