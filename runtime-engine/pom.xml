<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>runtime-engine</artifactId>
  <description>The sprite batch, text, tile maps, particles, scene graph and game loop, over a thin GL interface.</description>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-loader</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <companions.skip>false</companions.skip>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>
</project>
