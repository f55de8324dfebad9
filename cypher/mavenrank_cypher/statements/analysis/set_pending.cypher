MATCH (analysis:Analysis {mavenrank_key: $corpus + '/' + $analysis})
SET analysis.pending_extras = nullIf($names, [])
