UNWIND $ids AS id
MATCH (document:Document {mavenrank_key: $prefix + id})
RETURN collect([id, [(document)<-[:PART_OF]-(s:Speech) WHERE s.mavenrank_key IS NOT NULL | s.id]]) AS speeches
