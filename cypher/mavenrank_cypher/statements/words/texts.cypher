// Rows cost the driver more than their text does, so there is only one. It refers to $debates by their places.
UNWIND range(0, size($debates) - 1) AS place
MATCH (:Debate {mavenrank_key: $prefix + $debates[place]})<-[:IN]-(speech:Speech) WHERE speech.mavenrank_key IS NOT NULL
WITH place, speech ORDER BY place, speech.position
UNWIND [speech] + [
  (speech)<-[:DURING]-(heckle:Heckle) WHERE heckle.mavenrank_key IS NOT NULL AND heckle.text <> '' | heckle
] AS said
RETURN collect(said.id) AS ids, collect(coalesce(said.text, '')) AS texts, collect(place) AS debates,
  collect(said <> speech) AS heckles
