<?xml version="1.0" encoding="UTF-8"?>
<!-- The zip. Modes are spelled out, so that they do not depend on the checkout. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>dist</id>
  <formats>
    <format>zip</format>
  </formats>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>saggar-${artifact.artifactId}-${artifact.baseVersion}.jar</outputFileNameMapping>
      <fileMode>0644</fileMode>
      <includes>
        <include>dev.saggar:*</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
      <excludes>
        <exclude>dev.saggar:*</exclude>
        <exclude>org.lwjgl:*:jar:${lwjgl.natives}:*</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>

  <files>
    <file>
      <source>src/dist/bin/saggar</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/dist/bin/saggar.cmd</source>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>crlf</lineEnding>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>../scripts/lib/jvm.options</source>
      <outputDirectory>lib</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/saggar.bash</source>
      <outputDirectory>completion</outputDirectory>
      <fileMode>0644</fileMode>
    </file>
  </files>

  <fileSets>
    <!-- Unpacked, so that a run copies nothing, and the class path is the same on every system. -->
    <fileSet>
      <directory>${project.build.directory}/natives</directory>
      <outputDirectory>lib/natives</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/dist/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
      <fileMode>0644</fileMode>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0644</fileMode>
      <includes>
        <include>docs/**</include>
        <include>samples/assets/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
