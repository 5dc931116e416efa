<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>maven-tests</artifactId>
  <packaging>pom</packaging>
  <description>Real projects that use the Maven goals, built during verify. It is not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <skipTests>false</skipTests>
    <maven.build.timestamp.format>yyyyMMdd-HHmmss-SSS</maven.build.timestamp.format>
    <!-- Outside the checkout, so that nothing of it, such as .mvn, can help them. -->
    <projects>${java.io.tmpdir}/saggar maven tests ${maven.build.timestamp}</projects>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>saggar-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>pipeline-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>sample-dialogue-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeArtifactIds>saggar-maven-plugin,sample-dialogue,sample-dialogue-plugin</excludeArtifactIds>
              <outputFile>${project.build.directory}/cli-classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <configuration>
          <skipInstallation>${skipTests}</skipInstallation>
          <skipInvocation>${skipTests}</skipInvocation>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          <cloneProjectsTo>${projects}</cloneProjectsTo>
          <settingsFile>src/it/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <properties>
            <saggar.cacheDir>${projects}/cache</saggar.cacheDir>
          </properties>
          <scriptVariables>
            <checkout>${project.basedir}/../..</checkout>
          </scriptVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- A failure stops the build before this, and leaves the projects to be looked at. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${projects}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
