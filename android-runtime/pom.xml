<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.saggar</groupId>
    <artifactId>saggar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>android-runtime</artifactId>
  <description>The engine's host on Android: activities, EGL, input, services, and packs mapped from the APK.</description>

  <properties>
    <companions.skip>false</companions.skip>
    <animal.sniffer.skip>false</animal.sniffer.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>runtime-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.saggar</groupId>
      <artifactId>android-stand-in</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>${android-all.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <configuration>
          <!-- Calls into a dependency go unchecked, and this one is a newer Android. -->
          <excludeDependencies>
            <excludeDependency>org.robolectric:android-all</excludeDependency>
          </excludeDependencies>
          <annotations>
            <annotation>dev.saggar.android.SinceApi</annotation>
          </annotations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
