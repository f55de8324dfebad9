MATCH (:Topic {mavenrank_key: $topic})<-[maven:MAVEN_OF {period: $period, granularity: $granularity}]-()
RETURN maven.graph_threshold AS threshold, maven.graph_edges AS edges, maven.graph_isolated AS isolated,
  maven.graph_debates AS debates
LIMIT 1
