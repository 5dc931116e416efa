<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sample-dialogue</artifactId>
  <description>The run-time half of the sample plug-in: a layout and its view. It is not published.</description>

  <properties>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-loader</artifactId>
    </dependency>
  </dependencies>
</project>
