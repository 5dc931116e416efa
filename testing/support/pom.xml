<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>test-support</artifactId>
  <description>Fixtures for the other modules' tests. It is not published.</description>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>pipeline-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-engine</artifactId>
    </dependency>
  </dependencies>
</project>
