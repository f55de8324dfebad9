// Constraints bind mavenrank_key alone, so other people's nodes with these labels are left free.
CREATE CONSTRAINT mavenrank_schema IF NOT EXISTS FOR (n:MavenRankSchema) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_lock IF NOT EXISTS FOR (n:MavenRankLock) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_corpus IF NOT EXISTS FOR (n:Corpus) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_source IF NOT EXISTS FOR (n:Source) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_retired IF NOT EXISTS FOR (n:MavenRankRetired) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_roster IF NOT EXISTS FOR (n:Roster) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_speaker IF NOT EXISTS FOR (n:Speaker) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_committee IF NOT EXISTS FOR (n:Committee) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_debate IF NOT EXISTS FOR (n:Debate) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_speech IF NOT EXISTS FOR (n:Speech) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_heckle IF NOT EXISTS FOR (n:Heckle) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_document IF NOT EXISTS FOR (n:Document) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_analysis IF NOT EXISTS FOR (n:Analysis) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE CONSTRAINT mavenrank_topic IF NOT EXISTS FOR (n:Topic) REQUIRE n.mavenrank_key IS UNIQUE;
CREATE INDEX mavenrank_interrupted IF NOT EXISTS FOR ()-[r:INTERRUPTED]-() ON (r.mavenrank_key);
CREATE INDEX mavenrank_replied_to IF NOT EXISTS FOR ()-[r:REPLIED_TO]-() ON (r.mavenrank_key);
CREATE INDEX mavenrank_heckled IF NOT EXISTS FOR ()-[r:HECKLED]-() ON (r.mavenrank_key);
CREATE INDEX mavenrank_speaks_like IF NOT EXISTS FOR ()-[r:SPEAKS_LIKE]-() ON (r.analysis, r.topic, r.period);
