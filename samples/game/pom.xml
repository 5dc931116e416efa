<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sample-game</artifactId>
  <description>Kiln Run, the sample game, for any host. It is not published.</description>

  <properties>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-engine</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.saggar</groupId>
        <artifactId>saggar-maven-plugin</artifactId>
        <version>${project.version}</version>
        <configuration>
          <sourceDirectory>${project.basedir}/../assets</sourceDirectory>
          <cacheDir>${project.build.directory}/cache</cacheDir>
          <strict>true</strict>
          <ids>dev.saggar.sample.Assets</ids>
        </configuration>
        <executions>
          <execution>
            <!-- Stated, or mvn clean would need the goal, which a fresh clone has yet to build. -->
            <phase>generate-resources</phase>
            <goals>
              <goal>build</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
