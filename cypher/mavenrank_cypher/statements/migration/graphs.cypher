MATCH (analysis:Analysis)-[:FOUND]->(topic:Topic) WHERE analysis.mavenrank_key STARTS WITH $prefix AND analysis.threshold <> 'auto'
UNWIND topic.periods AS period
RETURN topic.mavenrank_key AS topic, period, analysis.id AS analysis, analysis.threshold AS threshold
