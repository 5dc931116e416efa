<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>exporters</artifactId>
  <description>Writes a build's assets as the files of Pixi, Phaser, libGDX and cocos2d.</description>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>pipeline-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
  </dependencies>
</project>
