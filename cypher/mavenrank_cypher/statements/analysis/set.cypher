MATCH (analysis:Analysis {mavenrank_key: $corpus + '/' + $analysis})
SET analysis += $properties
