MATCH (:Analysis {mavenrank_key: $prefix + $analysis})-[:NOTICED]->(phrase:Phrase)
WHERE (phrase.to_party IS NOT NULL) = $crossed
WITH phrase ORDER BY phrase.strength DESC, phrase.name, phrase.to_party
RETURN collect(properties(phrase)) AS phrases
