MATCH (analysis:Analysis {mavenrank_key: $key}) SET analysis += $properties
