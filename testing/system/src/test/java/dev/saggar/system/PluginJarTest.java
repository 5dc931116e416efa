package dev.saggar.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Cache;
import dev.saggar.build.Pipeline;
import dev.saggar.cli.Main;
import dev.saggar.cli.internal.terminal.Screen;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.sample.dialogue.Dialogue;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import dev.saggar.testing.Checkout;
import dev.saggar.testing.Javac;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plug-ins that are not on the class path. */
class PluginJarTest {
  private static final Path SAMPLE = Checkout.ROOT.resolve("samples/dialogue-plugin");
  private static final String IMPORTER =
      """
      implements Importer<Data> {
        public Set<String> extensions() { return %s; }
        public Data read(Source source, ImportContext context) { %s }
      }
      """;
  private static final String WRITER =
      """
      implements Importer<String>, ContentWriter<String> {
        static final Struct ROW = new Struct(), ROOT = new Struct();
        static final int KEY = ROW.string();
        static final Table ROWS = ROOT.table(ROW, Struct.Order.STRING);
        static final AssetType<Object> TYPE = new AssetType<>("%s", 1, ROOT, block -> block);
        public Set<String> extensions() { return Set.of("note"); }
        public String read(Source source, ImportContext context) { return context.text(source); }
        public Class<String> contentType() { return String.class; }
        public AssetType<?> assetType() { return TYPE; }
        public void write(String text, AssetOutput out) {
          List<String> words = Arrays.asList(text.split(" "));
          words.sort(%s);
          out.addRows(ROWS, out.add(ROOT), words, (word, at) -> out.putString(at + KEY, word));
        }
      }
      """;

  @TempDir Path directory;
  private AssetFolder folder;
  private Path jar;
  private BuildOptions options;

  @BeforeEach
  void prepare() {
    folder = new AssetFolder(directory).text("a.note", "😀 ｚ a");
    jar = directory.resolve("my plug-in.jar");
    options =
        new BuildOptions(folder.root())
            .pluginJars(List.of(jar))
            .cache(new Cache(directory.resolve("cache"), 1 << 20));
  }

  @Test
  void exporterTakesABuiltInOnesPlaceAndIsBlamedForItsFaults() throws IOException {
    String exporter =
        """
        implements Exporter {
          public String engine() { return "pixi"; }
          public void export(ExportContext out) { out.file(%s, out.packs().get(0).entry("a.note").bytes()); }
        }
        """;
    options.exportFor("pixi");

    writeJar(exporter.formatted("\"copy.txt\""), "export.Exporter");
    assertThat(Pipeline.build(options, folder.output()).export().orElseThrow().files())
        .containsExactly("copy.txt");
    assertThat(folder.output().resolve("copy.txt"))
        .hasSameBinaryContentAs(folder.root().resolve("a.note"));

    writeJar(exporter.formatted("\"../copy.txt\""), "export.Exporter");
    assertThat(Pipeline.build(options, folder.output()).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("unexportable-name");

    writeJar(exporter.formatted("null"), "export.Exporter");
    assertThat(Pipeline.build(options, folder.output()).diagnostics())
        .singleElement()
        .asString()
        .contains("plugin-failure", "acme.Notes failed");
  }

  /** Overwrites the jar in place, with one class. */
  private void writeJar(String body, String... services) throws IOException {
    Path sources = Files.createTempDirectory(directory, "plugin");
    Files.writeString(
        Files.createDirectory(sources.resolve("acme")).resolve("Notes.java"),
        """
        package acme; import java.util.*; import dev.saggar.pack.*; import dev.saggar.pack.layout.*;
        import dev.saggar.pipeline.*; import dev.saggar.pipeline.content.*;
        import dev.saggar.pipeline.export.*;
        public final class Notes\s"""
            + body);
    assertThat(Javac.compile(sources)).isEmpty();
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      add(zip, "acme/Notes.class", Files.readAllBytes(sources.resolve("acme/Notes.class")));
      for (String service : services) {
        add(zip, "META-INF/services/dev.saggar.pipeline." + service, "acme.Notes".getBytes(UTF_8));
      }
    }
  }

  private static void add(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    ZipEntry entry = new ZipEntry(name);
    entry.setTime(0);
    zip.putNextEntry(entry);
    zip.write(bytes);
  }

  private void writeImporter(String statement) throws IOException {
    writeJar(IMPORTER.formatted("Set.of(\"note\")", statement), "Importer");
  }

  private BuildResult build() {
    return Pipeline.build(options, folder.output());
  }

  private String failure() {
    List<Diagnostic> diagnostics = build().diagnostics();
    assertThat(diagnostics).extracting(Diagnostic::code).containsExactly("plugin-failure");
    return diagnostics.get(0).location() + ": " + diagnostics.get(0).message();
  }

  private static String text(BuildResult result) {
    return new Built(result).pack().data("a.note").asString();
  }

  private static String cli(int status, Object... args) {
    StringWriter out = new StringWriter();
    Terminal terminal = new Terminal(new Screen(out, false), new Screen(out, false));
    int actual = Main.run(terminal, Stream.of(args).map(Object::toString).toArray(String[]::new));
    assertThat(actual).as(out.toString()).isEqualTo(status);
    return out.toString();
  }

  @Test
  void sampleAddsATypeWithAViewAndAnId() throws IOException {
    writeImporter("return null;");
    Path out = folder.output();
    cli(
        0,
        "build",
        SAMPLE.resolve("assets"),
        "-o",
        out,
        "--no-cache",
        "--strict",
        "--ids",
        "game.Assets",
        "--plugin",
        SAMPLE.resolve("target/classes"),
        "--plugin",
        jar);
    Pack pack = Pack.open(out.resolve("main.pack").toFile());
    pack.verify(Dialogue.TYPE);
    Dialogue welcome = pack.get(Dialogue.TYPE, "welcome");
    assertThat(welcome.lineCount()).isEqualTo(2);
    assertThat(welcome.text(0)).isEqualTo("Welcome to Kiln Run. I am hungry.");
    assertThat(welcome.portrait(0)).isEqualTo(pack.sprite("kiln.png").region());
    assertThat(welcome.speaker(1)).isEqualTo("Potter");
    assertThat(welcome.portrait(1)).isEqualTo(-1);

    Files.writeString(
        out.resolve("java/Use.java"),
        "class Use { int n(dev.saggar.pack.Pack p) { return p.get(game.Assets.WELCOME).lineCount(); } }");
    assertThat(Javac.compile(out.resolve("java"))).isEmpty();
  }

  @Test
  void checkShowsThePluginsDiagnostics() {
    folder.text("bad.dialogue", "A: fine\nadrift\n");
    assertThat(
            cli(
                1,
                "check",
                folder.root(),
                "--no-cache",
                "--plugin",
                SAMPLE.resolve("target/classes")))
        .contains("error[no-speaker]: bad.dialogue:2:1: nobody says this line");
    assertThat(cli(2, "preview", folder.root(), "--plugin", jar))
        .contains("there is no plug-in " + jar);
  }

  @Test
  void changingTheJarRebuildsWhatItMade() throws IOException {
    writeImporter("return new Data.Text(\"one\");");
    assertThat(text(build())).isEqualTo("one");
    assertThat(build().built()).isZero();
    writeImporter("return new Data.Text(\"two\");");
    assertThat(text(build())).isEqualTo("two");
    writeImporter("return new Data.Text(\"one\");");
    assertThat(text(build())).isEqualTo("one");
  }

  @Test
  void watchFollowsTheJarThroughItsAbsence() throws Exception {
    writeImporter("return new Data.Text(\"one\");");
    BlockingQueue<BuildResult> results = new LinkedBlockingQueue<>();
    ExecutorService thread = Executors.newSingleThreadExecutor();
    try {
      thread.submit(
          () -> {
            Pipeline.watch(options, folder.output(), results::add);
            return null;
          });
      assertThat(text(results.poll(30, TimeUnit.SECONDS))).isEqualTo("one");
      Files.delete(jar);
      BuildResult result = results.poll(30, TimeUnit.SECONDS);
      assertThat(result.succeeded()).isFalse();
      writeImporter("return new Data.Text(\"two\");");
      while (!result.succeeded()) {
        result = results.poll(30, TimeUnit.SECONDS);
      }
      assertThat(text(result)).isEqualTo("two");
    } finally {
      thread.shutdownNow();
    }
    assertThat(thread.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void whateverAPluginThrowsNamesIt() throws IOException {
    writeImporter("throw new Error(\"out of ink\");");
    assertThat(failure())
        .isEqualTo(
            "a.note: acme.Notes failed on this file: java.lang.Error: out of ink (Notes.java:6)");
    writeJar(IMPORTER.formatted("null", "return null;"), "Importer");
    assertThat(failure()).contains("acme.Notes cannot be loaded", "NullPointerException");
    writeJar(IMPORTER.formatted("Set.of(\".note\")", "return null;"), "Importer");
    assertThat(failure()).contains("acme.Notes", "without the first dot");
    writeJar(WRITER.formatted("a\" + Integer.parseInt(\"ink\") + \"", "null"), "Importer");
    assertThat(failure()).contains("acme.Notes", "For input string: \"ink\"");
    writeJar(WRITER.formatted("sprite", "null"), "Importer", "ContentWriter");
    assertThat(failure()).contains("acme.Notes", "another type with the tag sprite");
  }

  @Test
  void jarThatWouldDoNothingIsAnError() throws IOException {
    Files.writeString(jar, "half a download");
    assertThat(failure()).isEqualTo(jar + ": this plug-in is not a jar, or is a damaged one");
    writeJar("{}");
    assertThat(failure()).startsWith(jar + ": no plug-in jar registers");
  }

  @Test
  void writerIsHeldToItsLayout() throws IOException {
    writeJar(WRITER.formatted("acme.note", "String::compareTo"), "Importer", "ContentWriter");
    assertThat(failure()).contains("acme.Notes", "out of order");

    writeJar(WRITER.formatted("acme.note", "Table.STRING_ORDER"), "Importer", "ContentWriter");
    options.ids("Assets", directory.resolve("java"));
    assertThat(build().diagnostics()).isEmpty();
    assertThat(Files.readString(directory.resolve("java/Assets.java")))
        .containsIgnoringWhitespaces("String A = \"a.note\";");
  }
}
