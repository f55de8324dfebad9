MATCH (corpus:Corpus {mavenrank_key: $prefix})
WITH corpus, [name IN coalesce(corpus.unreviewed_attributes, []) WHERE NOT name IN $withdraw + $keep] AS unreviewed,
  [name IN coalesce(corpus.withdrawn_attributes, []) WHERE NOT name IN $withdraw] + $withdraw AS withdrawn
SET corpus.attributes = [name IN corpus.attributes WHERE NOT name IN $withdraw],
  corpus.unreviewed_attributes = CASE WHEN size(unreviewed) > 0 THEN unreviewed END,
  corpus.withdrawn_attributes = CASE WHEN size(withdrawn) > 0 THEN withdrawn END
WITH corpus
CALL () {
  UNWIND $rosters AS row
  MATCH (roster:Roster {mavenrank_key: row.key}) SET roster.records = row.records
}
MATCH (speaker:Speaker) WHERE speaker.mavenrank_key STARTS WITH $prefix
FOREACH (name IN $properties | REMOVE speaker[name])
