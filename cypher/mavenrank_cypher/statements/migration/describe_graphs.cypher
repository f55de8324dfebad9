// Counts the edges of one topic and period's two graphs, in which a copy has all the edges of its original.
MATCH (topic:Topic {mavenrank_key: $topic})
CALL (topic) {
  MATCH (topic)<-[:ABOUT {period: $period}]-(document:Document)
  RETURN count(DISTINCT document.debate) AS debates
}
CALL (topic) {
  MATCH (topic)<-[:ABOUT {period: $period}]-(node:Document)
  WHERE NOT EXISTS { (node)-[:SAME_AS {analysis: $analysis, cosine: 1.0}]->() }
  RETURN 'speech' AS granularity,
    1 + COUNT { (node)<-[:SAME_AS {analysis: $analysis, cosine: 1.0}]-() } AS alike,
    [(node)-[:SIMILAR_TO {analysis: $analysis}]-(other) |
      1 + COUNT { (other)<-[:SAME_AS {analysis: $analysis, cosine: 1.0}]-() }] AS neighbours
  UNION ALL
  MATCH (topic)<-[:MAVEN_OF {period: $period, granularity: 'speaker'}]-(node:Speaker)
  WITH node, [(node)-[edge:SPEAKS_LIKE]-()
    WHERE [edge.analysis, edge.topic, edge.period] = [$analysis, topic.id, $period] | edge] AS edges
  // A copy is a speaker whose only edge leads out with cosine 1.
  WITH node, edges, size(edges) = 1 AND edges[0].cosine = 1 AND startNode(edges[0]) = node AS is_copy
  WITH collect(CASE WHEN NOT is_copy THEN [node, edges] END) AS originals,
    collect(CASE WHEN is_copy THEN edges[0] END) AS copies
  UNWIND originals AS original
  WITH original[0] AS node, original[1] AS edges, copies
  RETURN 'speaker' AS granularity, 1 + size([copy IN copies WHERE endNode(copy) = node]) AS alike,
    [edge IN edges WHERE NOT edge IN copies | 1 + size([
      copy IN copies WHERE endNode(copy) <> node AND endNode(copy) IN [startNode(edge), endNode(edge)]
    ])] AS neighbours
}
WITH topic, debates, granularity, alike, alike - 1 + reduce(total = 0, each IN neighbours | total + each) AS degree
WITH topic, debates, granularity, sum(alike * degree) / 2 AS edges,
  toFloat(count(CASE WHEN degree = 0 THEN 1 END)) / sum(alike) AS isolated
MATCH (topic)<-[maven:MAVEN_OF {period: $period, granularity: granularity}]-()
SET maven.graph_threshold = $threshold, maven.graph_edges = edges, maven.graph_isolated = isolated,
  maven.graph_debates = debates, maven.thin = debates < 3 OR isolated > 0.5
