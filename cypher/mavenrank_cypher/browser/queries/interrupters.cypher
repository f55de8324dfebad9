// Who interrupts or heckles whom most
MATCH (source:Speaker)-[arrow:INTERRUPTED|HECKLED]->(target:Speaker) WHERE source.mavenrank_key STARTS WITH 'demo/'
WITH source, type(arrow) AS kind, target, sum(arrow.count) AS count, sum(arrow.inferred) AS inferred
RETURN source.name AS source, kind, target.name AS target, count, inferred ORDER BY count DESC LIMIT 25
