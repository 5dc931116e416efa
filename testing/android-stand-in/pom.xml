<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>android-stand-in</artifactId>
  <description>A stand-in for GameActivity, to compile and test against. It is not published, and is in no APK.</description>

  <properties>
    <!-- Its packages must have Google's names. -->
    <checkstyle.skip>true</checkstyle.skip>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>${android-all.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
