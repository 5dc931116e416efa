<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>saggar-maven-plugin</artifactId>
  <packaging>maven-plugin</packaging>
  <name>Saggar Maven Plugin</name>
  <description>Compiles a 2D game's asset folder into packs.</description>

  <prerequisites>
    <maven>${maven.api.version}</maven>
  </prerequisites>

  <properties>
    <companions.skip>false</companions.skip>
    <maven.api.version>3.6.3</maven.api.version>
    <plugin.tools.version>3.16.0</plugin.tools.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>pipeline-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>importers</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>exporters</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.maven</groupId>
      <artifactId>maven-core</artifactId>
      <version>${maven.api.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.maven.plugin-tools</groupId>
      <artifactId>maven-plugin-annotations</artifactId>
      <version>${plugin.tools.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-plugin-plugin</artifactId>
        <version>${plugin.tools.version}</version>
        <configuration>
          <goalPrefix>saggar</goalPrefix>
          <helpPackageName>dev.saggar.maven</helpPackageName>
        </configuration>
        <executions>
          <execution>
            <id>help</id>
            <goals>
              <goal>helpmojo</goal>
            </goals>
          </execution>
          <!--
            Earlier than usual, so that the sample game can use the goal under mvn compile. Moving
            the default execution there would put it before the compiler's.
          -->
          <execution>
            <id>default-descriptor</id>
            <phase>none</phase>
          </execution>
          <execution>
            <id>descriptor</id>
            <phase>compile</phase>
            <goals>
              <goal>descriptor</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
