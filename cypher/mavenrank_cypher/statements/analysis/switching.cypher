// Questions wait while this is in the future. It runs out by itself, in case the writer is killed.
MATCH (corpus:Corpus {mavenrank_key: $corpus + '/'})
SET corpus.switching_until = CASE WHEN $seconds > 0 THEN datetime() + duration({seconds: $seconds}) END
