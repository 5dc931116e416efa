<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>dev.saggar.gradle.plugin</artifactId>
  <packaging>pom</packaging>
  <description>Leads Gradle from the id dev.saggar to its plug-in.</description>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>saggar-gradle-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
