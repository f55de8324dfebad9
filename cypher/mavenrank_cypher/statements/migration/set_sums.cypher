UNWIND $sums AS row
MATCH (debate:Debate {mavenrank_key: row[0]})
SET debate.sums = row[1]
