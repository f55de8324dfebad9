UNWIND $debates AS row
MERGE (retired:MavenRankRetired {mavenrank_key: row.key}) SET retired.ids = row.ids, retired.hashes = row.hashes
WITH retired WHERE retired.ids = []
DELETE retired
