<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sample-dialogue-plugin</artifactId>
  <description>The build-time half of the sample plug-in: importer, processor, writer and presenter. It is not published.</description>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>pipeline-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>sample-dialogue</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
