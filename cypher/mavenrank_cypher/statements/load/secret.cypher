MATCH (schema:MavenRankSchema {mavenrank_key: 'schema'}) WHERE schema.secret IS NOT NULL
RETURN schema.secret AS secret
