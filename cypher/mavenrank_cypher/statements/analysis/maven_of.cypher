MATCH (topic:Topic {mavenrank_key: $corpus + '/' + $analysis + '/' + $topic})
UNWIND range(0, size($ids) - 1) AS i
MATCH (speaker:Speaker {mavenrank_key: $corpus + '/' + $ids[i]})
CREATE (speaker)-[maven:MAVEN_OF {
  analysis: $analysis, period: $period, granularity: $granularity, score: $score[i], rank: $rank[i],
  percentile: $percentile[i], documents: $documents[i], words: $words[i], party: $party[i], office: $office[i],
  question_share: $question_share[i]
}]->(topic)
SET maven += $graph
