MATCH (speech:Speech) WHERE speech.mavenrank_key STARTS WITH $prefix AND speech.office IS NOT NULL
RETURN speech.office AS office, count(*) AS speeches ORDER BY speeches DESC, office
