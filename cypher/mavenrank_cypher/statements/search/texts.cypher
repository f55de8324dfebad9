// Rows cost the driver more than their text does, so each holds a whole debate.
MATCH (debate:Debate) WHERE debate.mavenrank_key STARTS WITH $prefix
WITH [(debate)<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL | speech] AS speeches
RETURN [speech IN speeches | speech.id] AS ids, [speech IN speeches | coalesce(speech.text, '')] AS texts
