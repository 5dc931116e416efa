<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>system-tests</artifactId>
  <description>Tests of whole builds, and of the rules that span modules. It is not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <excludedGroups>slow,exhaustive</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>pipeline-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>sample-desktop</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>sample-dialogue</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Only for the order of the build: tests load it as a user would, not from the class path. -->
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>sample-dialogue-plugin</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
    <!-- For libGDX on Mesa, which draws the exports. -->
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>benchmarks</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.protobuf</groupId>
      <artifactId>protobuf-java</artifactId>
      <version>4.32.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.38.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The tests tagged slow, and those named *IT, which need the zip, a clone or a browser. scripts/test turns it on. -->
    <profile>
      <id>slow-tests</id>
      <properties>
        <excludedGroups>exhaustive</excludedGroups>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <version>3.6.1</version>
            <configuration>
              <environmentVariables>
                <LC_ALL>C.UTF-8</LC_ALL>
              </environmentVariables>
              <systemPropertyVariables>
                <saggar.version>${project.version}</saggar.version>
              </systemPropertyVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Lets ArchitectureTest see the Android host. -->
    <profile>
      <id>android</id>
      <dependencies>
        <dependency>
          <groupId>dev.saggar</groupId>
          <artifactId>android-runtime</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
