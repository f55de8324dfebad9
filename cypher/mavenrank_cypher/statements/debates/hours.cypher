// Each debate that is a question, with the question time that it belongs to.
MATCH (debate:Debate)
WHERE debate.mavenrank_key STARTS WITH $prefix AND debate.occasion = 'questions'
RETURN collect([debate.id, debate.hour]) AS hours
