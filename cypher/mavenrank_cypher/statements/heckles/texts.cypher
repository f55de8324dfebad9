MATCH (heckle:Heckle) WHERE heckle.mavenrank_key STARTS WITH $prefix AND heckle.text <> ''
RETURN collect(heckle.id) AS ids, collect(heckle.text) AS texts
