// The formats that a corpus's speeches came in. A source of release 0.1.0 has none.
MATCH (source:Source)
WHERE source.mavenrank_key STARTS WITH $prefix AND source.speeches > 0 AND NOT coalesce(source.repeats, false)
RETURN collect(DISTINCT coalesce(source.format, '')) AS formats
