package dev.saggar.system;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.BuildResult;
import dev.saggar.build.Cache;
import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.pack.AssetId;
import dev.saggar.pack.FrameId;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Checkout;
import dev.saggar.testing.Javac;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IdsTest {
  private static final String MAP =
      "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'/>";

  @TempDir Path directory;
  private int builds;
  private Path java;

  private BuildResult build(BuildOptions options) {
    java = directory.resolve("java" + ++builds);
    return Pipeline.build(options.ids("game.Assets", java), directory.resolve("out"));
  }

  private void generate(Path source) {
    assertThat(build(new BuildOptions(source).cache(null)).diagnostics()).isEmpty();
  }

  /** An archive holds any name, whatever the file system allows. */
  private Path archive(Collection<String> names) throws IOException {
    Path file = directory.resolve("assets.zip");
    try (ZipOutputStream zip =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(1);
      }
    }
    return file;
  }

  private String compileWith(String expression) throws IOException {
    Files.writeString(
        java.resolve("Use.java"),
        "import game.Assets; import dev.saggar.pack.*; public class Use { public static Object run(Pack pack) { return "
            + expression
            + "; } }");
    return Javac.compile(java);
  }

  private Object evaluate(String expression) throws Exception {
    assertThat(compileWith(expression)).isEmpty();
    try (URLClassLoader loader = Javac.load(java)) {
      Pack pack = Pack.open(directory.resolve("out/main.pack").toFile());
      return loader.loadClass("Use").getMethod("run", Pack.class).invoke(null, pack);
    }
  }

  @Test
  void labelledAssetsGetIdsBesideTheirFilesAndTheirPartsToo() throws Exception {
    Path assets =
        Checkout.ROOT.resolve("testing/system/src/test/resources/golden/release-0.1.0/assets");
    // Its font is a few bytes of text, which that release stored unread.
    assertThat(build(new BuildOptions(assets).cache(null).edition(2).keepGoing(true)).diagnostics())
        .extracting(Diagnostic::code)
        .containsExactly("bad-font");

    assertThat(
            evaluate(
                "pack.get(Assets.Art.HERO).frameCount() + pack.get(Assets.Art.HeroFrames._1).name()"
                    + " + pack.get(Assets.Art.HeroTagsAnimations.WALK).name()"
                    + " + pack.get(Assets.Art.HERO_SLICES).get(\"slices\").kind()"
                    + " + (int) pack.get(Assets.Art.HERO__PNG).width()"))
        .isEqualTo("21walkDICTIONARY7");
  }

  /** Every constant, by the path that a user writes after {@code Assets}. */
  private Map<String, Object> ids() throws Exception {
    assertThat(Javac.compile(java)).isEmpty();
    Map<String, Object> ids = new TreeMap<>();
    try (URLClassLoader loader = Javac.load(java)) {
      collect(loader.loadClass("game.Assets"), "", ids);
    }
    return ids;
  }

  private static void collect(Class<?> type, String path, Map<String, Object> ids)
      throws Exception {
    List<Class<?>> holders = new ArrayList<>(List.of(type.getInterfaces()));
    holders.add(type);
    for (Class<?> holder : holders) {
      for (Field field : holder.getDeclaredFields()) {
        field.setAccessible(true);
        assertThat(ids.put(path + field.getName(), field.get(null))).isNull();
      }
      for (Class<?> inner : holder.getDeclaredClasses()) {
        collect(inner, path + inner.getSimpleName() + ".", ids);
      }
    }
  }

  private Map<String, String> names() throws Exception {
    Map<String, String> names = new TreeMap<>();
    ids().forEach((path, id) -> names.put(path, id.toString()));
    return names;
  }

  @Test
  void idsLookUpAssetsFramesAndAnimations() throws Exception {
    generate(Checkout.SAMPLES);
    assertThat(
            evaluate(
                """
                pack.get(Assets.Maps.YARD).name() + " " + pack.has(Assets.Ui.PANEL)
                  + " " + pack.get(Assets.Characters.PotterFrames.POTTER_IDLE).height()
                  + " " + pack.get(Assets.Characters.WalkAnimations.LEFT).frame(1).name()
                """))
        .isEqualTo("maps/yard.tmx true 24.0 potter_left_1.png");
  }

  @Test
  void wrongNameOrTypeDoesNotCompile() throws IOException {
    generate(Checkout.SAMPLES);
    assertThat(compileWith("pack.get(Assets.Maps.YRAD)")).contains("cannot find symbol");
    assertThat(compileWith("(Font) pack.get(Assets.Maps.YARD)")).contains("incompatible types");
  }

  @Test
  void namesAreSpelledAsTheManualSays() throws Exception {
    Map<String, String> expected = new TreeMap<>();
    expected.put("BIG_TREE_2X", "bigTree@2x.txt");
    expected.put("CLASS", "class.txt");
    expected.put("_1UP", "1up.txt");
    expected.put("CAFE", "café.txt");
    expected.put("地図", "地図.txt");
    expected.put("U2B", "+.txt");
    expected.put("IT_S_U1F525", "\"it's\" 🔥.txt");
    expected.put("U5730U56f3.A", "地図/a.txt");
    expected.put("Folder2d.A", "2d/a.txt");
    expected.put("A", "a.txt");
    expected.put("FolderA.A", "a/a.txt");
    expected.put("Assets_.Maps.Maps_.A", "assets/maps/maps/a.txt");
    expected.put("AssetId_.A", "asset id/a.txt");
    expected.put("Particles.String.A", "particles/string/a.txt");
    expected.put("JUMP__MOD", "jump.mod");
    expected.put("JUMP__XM", "jump.xm");
    expected.put("JUMP_XM", "jump_xm");
    generate(archive(expected.values()));
    assertThat(names()).isEqualTo(expected);
  }

  @Test
  void anyNamesCompileAndEachGetsItsOwnId() throws Exception {
    String[] pieces = {
      "a", "A", "b", "_", "-", " ", "1", "int", "\"", "'", "*", "$", "ß", "İ", "ı", "日", "😀", "\n",
      "\u202e", "\u200b", "ǆ", "क्", "x.", "Folder", "Frames", "dev", "java", "Assets", "/", "/",
      "/"
    };
    Random random = new Random(7);
    Set<String> names =
        new TreeSet<>(
            List.of(
                "top.txt",
                ("long".repeat(50) + "/").repeat(5) + "end.txt",
                "d/".repeat(130) + "end.txt"));
    while (names.size() < 700) {
      String name =
          random
              .ints(1 + random.nextInt(5), 0, pieces.length)
              .mapToObj(i -> pieces[i])
              .collect(Collectors.joining());
      if (!name.startsWith("/") && !name.endsWith("/") && !name.contains("//")) {
        names.add(name + ".txt");
      }
    }
    BuildResult result = build(new BuildOptions(archive(names)).cache(null));
    assertThat(result.diagnostics()).noneMatch(Diagnostic::isError);
    assertThat(ids().values())
        .map(id -> ((AssetId<?>) id).name())
        .containsExactlyInAnyOrderElementsOf(names);
    assertThat(Files.readString(java.resolve("game/Assets.java"), US_ASCII)).isNotEmpty();
    try (Stream<Path> classes = Files.list(java.resolve("game"))) {
      assertThat(classes.map(file -> file.getFileName().toString().toLowerCase(Locale.ROOT)))
          .doesNotHaveDuplicates()
          .allMatch(name -> name.matches("[\\w$.]+"));
    }
  }

  @Test
  void frameNamesStayText() throws Exception {
    List<String> frames =
        List.of(
            "\\u000a",
            "\\u0022); int x; (\"",
            "*/",
            "a\\",
            "run.1",
            "run.2",
            "é\\u00e9",
            "",
            "日".repeat(1024));
    String rectangle =
        "<dict><key>x</key><integer>0</integer><key>y</key><integer>0</integer><key>width</key><integer>1</integer><key>height</key><integer>1</integer></dict>";
    String entries =
        frames.stream()
            .map(name -> "<key>" + name + "</key>" + rectangle)
            .collect(Collectors.joining());
    AssetFolder folder = new AssetFolder(directory).png("s.png", 1, 1, (x, y) -> -1);
    folder.text(
        "s.plist", "<plist><dict><key>frames</key><dict>" + entries + "</dict></dict></plist>");
    generate(folder.text("\\u0041.txt", "x").root());
    Map<String, Object> ids = ids();
    assertThat(ids).containsEntry("SFrames.RUN_2", new FrameId("s.plist", "run.2"));
    assertThat(ids.values())
        .containsAll(frames.stream().map(name -> new FrameId("s.plist", name)).toList());
    assertThat(ids.get("U0041")).hasToString("\\u0041.txt");
  }

  @Test
  void newcomerNeverTakesOverAnIdOfItsOwnType() throws Exception {
    AssetFolder folder = new AssetFolder(directory).text("town.tmx", MAP).text("a-b.txt", "x");
    generate(folder.root());
    assertThat(names()).isEqualTo(Map.of("TOWN", "town.tmx", "A_B", "a-b.txt"));

    folder.png("town.png", 1, 1, (x, y) -> -1).text("town_png.txt", "x").text("a_b.txt", "x");
    generate(folder.root());
    Map<String, String> second = names();
    // The hashes are the start of sha256sum of "raw/" and the name.
    assertThat(second)
        .isEqualTo(
            Map.of(
                "TOWN",
                "town.tmx",
                "TOWN__PNG",
                "town.png",
                "TOWN_PNG",
                "town_png.txt",
                "A_B__TXT__7A4165",
                "a-b.txt",
                "A_B__TXT__4A789C",
                "a_b.txt"));

    generate(folder.text("a b.txt", "x").text("town.txt", "x").root());
    assertThat(names()).containsAllEntriesOf(second).hasSize(7);
  }

  @Test
  void classCoversEveryPackAndIsWrittenOnlyWhenItDiffers() throws Exception {
    AssetFolder folder = new AssetFolder(directory).text("a.txt", "x").text("b.txt", "x");
    folder.text("saggar.toml", "[[rule]]\nmatch = 'b.txt'\npack = 'extra'\n");
    BuildOptions options =
        new BuildOptions(folder.root()).cache(new Cache(directory.resolve("cache"), 1 << 20));
    build(options);
    assertThat(build(options).built()).isZero();
    assertThat(names()).containsOnlyKeys("A", "B");

    Path file = Files.setLastModifiedTime(java.resolve("game/Assets.java"), FileTime.fromMillis(0));
    folder.text("a.txt", "changed");
    assertThat(Pipeline.build(options, directory.resolve("out")).built()).isOne();
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
  }

  @Test
  @Tag("slow")
  void fiftyThousandAssetsInOneFolderCompile() throws Exception {
    List<String> names = new ArrayList<>(List.of("top.txt"));
    IntStream.range(0, 50_000).forEach(i -> names.add("tiles/t" + i + ".bin"));
    generate(archive(names));
    assertThat(evaluate("pack.get(Assets.Tiles.T49999).name() + \" \" + Assets.Tiles.T0"))
        .isEqualTo("tiles/t49999.bin tiles/t0.bin");
    try (URLClassLoader loader = Javac.load(java)) {
      Class<?> tiles = loader.loadClass("game.Assets$Tiles");
      assertThat(tiles.getFields()).hasSize(50_000);
      // Java initialises only the class that declares a constant.
      assertThat(tiles.getField("T7").getDeclaringClass().getDeclaredFields()).hasSize(256);
    }
  }

  @Test
  void badRequestsAreRefused() throws IOException {
    AssetFolder folder = new AssetFolder(directory).text("a.txt", "x");
    BuildOptions options = new BuildOptions(folder.root()).cache(null);
    for (String name : List.of("", "a..B", "../B", "a.int.B", "a.b", "AssetId")) {
      assertThatThrownBy(() -> options.ids(name, directory)).isInstanceOf(UsageException.class);
    }
    assertThatThrownBy(() -> Pipeline.build(options.ids("a.B", folder.root()), folder.output()))
        .hasMessageContaining("inside the asset folder");

    Path file = Files.createFile(directory.resolve("file"));
    BuildResult result = Pipeline.build(options.ids("a.B", file), folder.output());
    assertThat(result.succeeded()).isFalse();
    assertThat(result.diagnostics()).extracting(Diagnostic::code).containsExactly("write-failed");
  }
}
