package dev.saggar.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.saggar.cli.Main;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import dev.saggar.testing.Promises;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PromisesTest {
  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "runtime-loader",
        "runtime-engine",
        "desktop-runtime",
        "pipeline-api",
        "pipeline-core",
        "sound-codecs",
        "texture-codecs"
      })
  void javaApiIsAsListed(String module) throws IOException {
    Promises.check(module, Promises.javaApi(module));
  }

  @ParameterizedTest
  @ValueSource(strings = {"importers", "exporters", "presenters"})
  void moduleIsAllInternal(String module) throws IOException {
    assertThat(Promises.javaApi(module)).isEmpty();
  }

  @Test
  void commandsOptionsAndSettingsAreAsListed() throws IOException {
    SortedSet<String> lines = new TreeSet<>();
    for (String command : find("(?m)^  ([a-z]+)  ", run("--help"))) {
      find("(?m)^ +(?:-\\w, )?(--[a-z-]+)", run(command, "--help"))
          .forEach(option -> lines.add("option: " + command + " " + option));
    }
    for (String table : List.of("", "[[rule]]", "[[variant]]", "[target.a]")) {
      String hints =
          new AssetFolder(directory)
              .text("saggar.toml", table + "\nzzzzzzzzzz = 1")
              .build()
              .diagnostics()
              .toString();
      find("([a-z-]+)", find("settings here are ([a-z, -]+), excerpt", hints).get(0))
          .forEach(key -> lines.add(("setting: " + table).strip() + " " + key));
    }
    try (Stream<Path> files =
        Files.walk(Checkout.ROOT.resolve("pipeline-maven-plugin/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        find("property = \"saggar\\.(\\w+)\"", Files.readString(file))
            .forEach(name -> lines.add("maven: " + name));
      }
    }
    Promises.check("commands", lines);
  }

  @Test
  void jsonFieldsAreAsListed() throws IOException {
    String pack = GoldenPackTest.FOLDER.resolve("none.pack").toString();
    String cache = directory.resolve("cache").toString();
    String assets = new AssetFolder(directory).text("saggar.toml.txt", "").root().toString();
    SortedSet<String> lines = new TreeSet<>();
    fields(
        "build",
        lines,
        "build",
        assets,
        "-o",
        directory + "/out",
        "--explain",
        "--cache-dir",
        cache);
    fields(
        "export",
        lines,
        "export",
        assets,
        "--for",
        "pixi",
        "-o",
        directory + "/export",
        "--cache-dir",
        cache);
    fields("cache", lines, "cache", "--cache-dir", cache);
    fields("inspect", lines, "inspect", pack);
    fields("verify", lines, "verify", pack);
    fields("extract", lines, "extract", pack, "-o", directory + "/files");
    fields(
        "unused",
        lines,
        "unused",
        assets,
        "--code",
        Checkout.ROOT + "/LICENSE",
        "--cache-dir",
        cache);
    fields("diff", lines, "diff", directory + "/out", pack);
    for (Entry entry : Pack.open(new File(pack)).entries()) {
      fields("inspect " + entry.type(), lines, "inspect", pack, entry.name());
    }
    // These hold the users' own keys, or repeat what inspect has without an asset.
    lines.removeIf(
        line -> line.matches(".*/(value|properties|notification)/.*|inspect \\w+: /(?!assets).*"));
    Promises.check("json", lines);
  }

  private static void fields(String label, Set<String> lines, String... command)
      throws IOException {
    String json =
        run(Stream.concat(Stream.of(command), Stream.of("--json")).toArray(String[]::new));
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      while (parser.nextToken() != null) {
        if (parser.currentToken() == com.fasterxml.jackson.core.JsonToken.FIELD_NAME) {
          lines.add(
              label
                  + ": "
                  + parser.getParsingContext().pathAsPointer().toString().replaceAll("/\\d+", ""));
        }
      }
    }
  }

  private static String run(String... arguments) {
    StringWriter out = new StringWriter();
    assertThat(
            Main.run(
                new Terminal(new Screen(out, false), new Screen(new StringWriter(), false)),
                arguments))
        .isZero();
    return out.toString();
  }

  private static List<String> find(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
