package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
  private static final Pattern CODE =
      Pattern.compile(
          "(?:new ContentException|Diagnostic\\.error|Diagnostic\\.warning|Diagnostic\\.note|\\bwarn)\\(\\s*\"([a-z0-9-]+)\",");

  @Test
  void thePluginPageShowsOnlyTheSamplesCode() throws IOException {
    StringBuilder sample = new StringBuilder();
    for (String module : List.of("samples/dialogue", "samples/dialogue-plugin")) {
      try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve(module + "/src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          sample.append(Files.readString(file));
        }
      }
    }
    String page = Files.readString(Checkout.ROOT.resolve("docs/plugins.md"));
    assertThat(Pattern.compile("(?s)```java\n(.*?)```").matcher(page).results())
        .hasSizeGreaterThan(4)
        .allSatisfy(block -> assertThat(sample).contains(block.group(1)));
  }

  @Test
  void everyDiagnosticCodeIsListed() throws IOException {
    Set<String> codes = new TreeSet<>();
    for (String module : List.of("pipeline-api", "pipeline-core", "importers")) {
      try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve(module + "/src/main/java"))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          CODE.matcher(Files.readString(file))
              .results()
              .forEach(match -> codes.add("| `" + match.group(1) + "` |"));
        }
      }
    }
    assertThat(codes).hasSizeGreaterThan(15);
    assertThat(Files.readString(Checkout.ROOT.resolve("docs/diagnostics.md"))).contains(codes);
  }
}
