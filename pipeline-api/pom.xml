<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>pipeline-api</artifactId>
  <description>What a plug-in's author sees: importers, processors, writers, presenters, content and diagnostics.</description>

  <properties>
    <companions.skip>false</companions.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-loader</artifactId>
    </dependency>
    <!-- Presenters draw with it. -->
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-engine</artifactId>
    </dependency>
    <!-- They tell a text's encoding. -->
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
  </dependencies>
</project>
