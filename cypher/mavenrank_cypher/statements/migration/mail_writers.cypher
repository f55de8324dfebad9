MATCH (node:Speaker) WHERE node.mavenrank_key STARTS WITH $prefix + 'mail-'
RETURN elementId(node) AS element, node {.id, .name, .mavenrank_key} AS texts
UNION ALL
MATCH (node:Roster) WHERE node.mavenrank_key STARTS WITH $prefix AND node.records CONTAINS '"mail-'
RETURN elementId(node) AS element, node {.id, .records} AS texts
