<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>export</artifactId>
  <version>1</version>

  <build>
    <plugins>
      <plugin>
        <groupId>dev.saggar</groupId>
        <artifactId>saggar-maven-plugin</artifactId>
        <version>@project.version@</version>
        <configuration>
          <sourceDirectory>@project.basedir@/../../samples/assets</sourceDirectory>
          <exportFor>libgdx</exportFor>
          <premultiply>true</premultiply>
          <addResources>true</addResources>
          <resourcePath>art</resourcePath>
          <noCache>true</noCache>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>export</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
