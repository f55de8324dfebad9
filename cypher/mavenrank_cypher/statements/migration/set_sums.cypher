// Schema version 1 had no heckles, and so no count of them.
UNWIND $sums AS row
MATCH (debate:Debate {mavenrank_key: row[0]})
SET debate += row[1], debate.heckles = coalesce(debate.heckles, 0)
