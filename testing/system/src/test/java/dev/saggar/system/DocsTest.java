package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.testing.Checkout;
import dev.saggar.testing.ManualPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsTest {
  private static final Pattern CODE =
      Pattern.compile(
          "(?:new ContentException|Diagnostic\\.error|Diagnostic\\.warning|Diagnostic\\.note|\\bwarn)\\(\\s*\"([a-z0-9-]+)\",");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");

  @Test
  void everyLinkAndAnchorResolves() throws IOException {
    List<String> broken = new ArrayList<>();
    int count = 0;
    for (ManualPage page : ManualPage.all()) {
      for (MatchResult link : LINK.matcher(page.prose()).results().toList()) {
        count++;
        Path file =
            link.group(1).isEmpty() ? page.file() : page.file().resolveSibling(link.group(1));
        if (!Files.exists(file)
            || (link.group(2) != null && !anchors(file).contains(link.group(2)))) {
          broken.add(page.name() + ": " + link.group());
        }
      }
    }
    assertThat(count).isGreaterThan(100);
    assertThat(broken).isEmpty();
  }

  /** As GitHub spells them. */
  private static List<String> anchors(Path file) {
    return HEADING
        .matcher(new ManualPage(Checkout.ROOT.relativize(file).toString()).prose())
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  @Test
  void theReadmeLinksToEveryPage() throws IOException {
    assertThat(new ManualPage("README.md").prose())
        .contains(
            ManualPage.all().stream()
                .filter(page -> page.name().startsWith("docs/"))
                .map(page -> "](" + page.name())
                .toList());
  }

  @Test
  void theArchitecturePageHasEveryModuleAndEveryPackageOfTheBuild() throws IOException {
    String page = new ManualPage("docs/architecture.md").text();
    assertThat(
            Pattern.compile("<module>(testing/[a-z-]+|[a-z-]+)")
                .matcher(Files.readString(Checkout.ROOT.resolve("pom.xml")))
                .results())
        .isNotEmpty()
        .allSatisfy(module -> assertThat(page).contains("| `" + module.group(1) + "` |"));
    try (Stream<Path> packages =
        Files.list(
            Checkout.ROOT.resolve("pipeline-core/src/main/java/dev/saggar/build/internal"))) {
      assertThat(page)
          .contains(
              packages
                  .filter(Files::isDirectory)
                  .map(name -> "`" + name.getFileName() + "`")
                  .toList());
    }
  }

  @Test
  void everySettingHasItsRow() throws IOException {
    // The page of settings sends the reader to the other two.
    assertThat(
            Stream.of("settings", "fonts", "sound")
                .map(page -> new ManualPage("docs/" + page + ".md").text())
                .collect(Collectors.joining()))
        .contains(
            Files.readAllLines(Checkout.ROOT.resolve("config/api/commands.txt")).stream()
                .filter(
                    line ->
                        line.matches(
                            "setting: (\\[\\[rule]] )?(?!(match|rule|target|variant)$)[a-z-]+"))
                .map(line -> "| `" + line.substring(line.lastIndexOf(' ') + 1) + "` |")
                .toList());
  }

  @Test
  void everyDiagnosticCodeIsListed() throws IOException {
    Set<String> codes = new TreeSet<>();
    for (String module : List.of("pipeline-api", "pipeline-core", "importers", "exporters")) {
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
