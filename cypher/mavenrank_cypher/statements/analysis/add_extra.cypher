MATCH (analysis:Analysis {mavenrank_key: $corpus + '/' + $analysis})
SET analysis.extras = [name IN analysis.extras WHERE name <> $name] + $name,
    analysis.pending_extras = nullIf([name IN analysis.pending_extras WHERE name <> $name], [])
