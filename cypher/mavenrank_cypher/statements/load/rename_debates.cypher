// A debate whose date or title was corrected keeps its node, and with it what users added.
UNWIND $renamings AS renaming
MATCH (debate:Debate {mavenrank_key: renaming.old})
SET debate += renaming.new
