MATCH (retired:MavenRankRetired) WHERE retired.mavenrank_key STARTS WITH $prefix
RETURN substring(retired.mavenrank_key, size($prefix)) AS debate, retired.ids AS ids, retired.hashes AS hashes
