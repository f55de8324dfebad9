// The first SET takes the node's lock, so that two processes end up with one secret.
MATCH (schema:MavenRankSchema {mavenrank_key: 'schema'})
SET schema.mavenrank_key = 'schema'
WITH schema
SET schema.secret = coalesce(schema.secret, $secret)
