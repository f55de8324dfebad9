<!-- The jars of OpenGDS, for `make test-gds`. -->
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>mavenrank</groupId>
  <artifactId>gds</artifactId>
  <version>1</version>
  <dependencies>
    <dependency><groupId>org.neo4j.gds</groupId><artifactId>proc</artifactId><version>2.13.9</version></dependency>
    <dependency><groupId>org.neo4j.gds</groupId><artifactId>opengds-extension</artifactId><version>2.13.9</version></dependency>
  </dependencies>
</project>
