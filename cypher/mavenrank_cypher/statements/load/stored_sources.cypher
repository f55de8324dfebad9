MATCH (source:Source) WHERE source.mavenrank_key STARTS WITH $prefix
RETURN properties(source) AS source ORDER BY source.loaded_at, source.name, source.id
