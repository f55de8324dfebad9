MATCH (:Topic {mavenrank_key: $topic})<-[about:ABOUT {period: $period}]-(document:Document)
WHERE $speakers IS NULL OR EXISTS { (document)-[:BY]->(by) WHERE by.mavenrank_key IN $speakers }
WITH document.id AS id, about.score AS score ORDER BY score DESC, id
RETURN count(*) AS total, collect(id)[$offset..$offset + $limit] AS ids
