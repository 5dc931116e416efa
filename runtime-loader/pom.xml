<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>runtime-loader</artifactId>
  <description>The pack format: layouts, verifier, and views that read in place.</description>

  <dependencies>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <properties>
    <companions.skip>false</companions.skip>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>
</project>
