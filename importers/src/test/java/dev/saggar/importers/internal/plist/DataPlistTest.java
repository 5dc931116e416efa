package dev.saggar.importers.internal.plist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.pack.Value;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Date;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataPlistTest {
  private AssetFolder folder;

  @BeforeEach
  void createFolder(@TempDir Path directory) {
    folder = new AssetFolder(directory);
  }

  @Test
  void randomTreesSurviveXmlAndBinary() {
    Random random = new Random(20);
    List<Object> trees = new ArrayList<>();
    for (int i = 0; i < 60; i++) {
      trees.add(randomValue(random, 4));
      folder.text(i + "x.plist", Plists.xml(trees.get(i)));
      folder.bytes(i + "b.plist", Plists.binary(trees.get(i)));
    }

    Built built = folder.build();

    assertThat(built.diagnostics()).isEmpty();
    for (int i = 0; i < trees.size(); i++) {
      assertHolds(built.pack().data(i + "x.plist"), trees.get(i));
      assertHolds(built.pack().data(i + "b.plist"), trees.get(i));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void textIsReadInEveryUnicodeEncoding(String encoding) {
    Charset charset = Charset.forName(encoding);
    String xml = "\r\n <?xml version='1.0' encoding='UTF-8'?><array><string>é😀</string></array>";
    folder.bytes("a.plist", xml.getBytes(charset));
    folder.bytes("b.plist", ("\ufeff" + xml).getBytes(charset));
    folder.bytes("c.plist", "\ufeff// note\n(\"é😀\")".getBytes(charset));

    Built built = folder.build();

    assertThat(built.diagnostics()).isEmpty();
    for (String name : List.of("a", "b", "c")) {
      assertHolds(built.pack().data(name), List.of("é😀"));
    }
  }

  @Test
  void xmlScalarsKeepTheirTypesInEverySpelling() {
    folder.text(
        "a.plist",
        """
        <plist><array>
          <integer> 0x1F </integer> <integer>-7</integer> <integer/>
          <real>1e3</real> <real>-infinity</real>
          <string> a<!-- note -->&amp;<![CDATA[<b>]]> </string> <string/>
          <date>1970-01-02T00:00:01Z</date> <date>1970-02Z</date>
          <data> AQ
            ID </data>
        </array></plist>
        """);

    assertHolds(
        folder.build().pack().data("a"),
        List.of(
            31L,
            -7L,
            0L,
            1000.0,
            Double.NEGATIVE_INFINITY,
            " a&<b> ",
            "",
            new Date(86_401_000),
            new Date(31 * 86_400_000L),
            new byte[] {1, 2, 3}));
  }

  @Test
  void gnuStepHasTypesAndOpenStepHasStrings() {
    folder.text(
        "a.plist",
        """
        (87, YES, <*I87>, <*R0.5>, <*BY>, <0aff>,
         <*D1970-01-01 02:00:00 +0100>, "1970-01-01T00:00:02Z", "2020-77-88T00:00:00Z")
        """);

    assertHolds(
        folder.build().pack().data("a"),
        List.of(
            "87",
            "YES",
            87L,
            0.5,
            true,
            new byte[] {10, -1},
            new Date(3_600_000),
            new Date(2000),
            "2020-77-88T00:00:00Z"));
  }

  @Test
  void unsignedIntegerDoesNotTurnNegative() {
    folder.text("a.plist", "<integer>9223372036854775808</integer>");
    folder.bytes("b.plist", binary("14" + "0000000000000000" + "8000000000000000"));

    Built built = folder.build();

    assertThat(built.codes()).containsExactly("inexact-number", "inexact-number");
    assertHolds(built.pack().data("a"), 0x1p63);
    assertHolds(built.pack().data("b"), 0x1p63);
  }

  @Test
  void uidIsSpelledAsInXml() {
    Built built = folder.bytes("a.plist", binary("80c8")).build();

    assertHolds(built.pack().data("a"), Map.of("CF$UID", 200L));
  }

  @Test
  void laterOfTwoEqualKeysCounts() {
    Built built =
        folder.text("a.plist", "<dict><key>k</key><true/>\n<key>k</key><false/></dict>").build();

    assertThat(built.codes()).containsExactly("duplicate-key");
    assertHolds(built.pack().data("a"), Map.of("k", false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ frames = 12; }",
        "{ frames = {}; }",
        "{ frames = { gold = { price = 3; }; }; metadata = { format = 2; }; }",
        "{ frames = { menu = { x = 1; y = 2; width = 3; height = 4; }; }; }",
        "{ animations = { walk = { frames = (1, 2); delay = 0.1; }; run = fast; }; }",
        "{ maxParticles = 500; duration = 3; }",
        "{ itemWidth = 40; itemHeight = 40; }"
      })
  void listThatOnlySharesAKeyWithCocosStaysData(String text) {
    Built built = folder.text("a.plist", text).build();

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.pack().entry("a.plist").type()).isEqualTo("data");
  }

  @Test
  void ruleForcesTheKind() {
    folder.text("saggar.toml", "[[rule]]\nmatch = \"a.plist\"\nkind = \"data\"\n");
    folder.text("a.plist", "{ itemWidth = 4; firstChar = 65; }");

    assertHolds(folder.build().pack().data("a"), Map.of("itemWidth", "4", "firstChar", "65"));
  }

  @ParameterizedTest
  @CsvSource({"sheet,bad-plist-value", "particles,bad-plist-value", "sprites,unknown-kind"})
  void kindThatCannotApplyIsAnError(String kind, String code) {
    folder.text("saggar.toml", "[[rule]]\nmatch = \"a.plist\"\nkind = \"" + kind + "\"\n");

    assertThat(folder.text("a.plist", "{}").build().codes()).containsExactly(code);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<dict>\n<key>a</key></dict>",
        "<dict>\n<true/></dict>",
        "<array>\n<real>1,5</real></array>",
        "<array>\n<float>1</float></array>",
        "<array>\n<date>2020-02-30T00:00:00Z</date></array>",
        "<string>\n<b>bold</b></string>",
        "<plist><true/>\n<true/></plist>",
        "{ a = 1;\n b 2; }",
        "\nneither XML nor ASCII"
      })
  void brokenTextGetsAnErrorOnItsLine(String text) {
    assertThat(folder.text("a.plist", text).build().diagnostics())
        .extracting(Diagnostic::code, problem -> problem.location().line())
        .containsExactly(tuple("bad-plist", 2));
  }

  @Test
  void listsWithoutBoundsAreRefused() {
    String[] doubling = new String[61];
    Arrays.setAll(doubling, i -> i == 60 ? "09" : String.format("a2%1$02x%1$02x", i + 1));
    folder.bytes("doubling.plist", binary(doubling));
    doubling[0] = "c101";
    folder.bytes("doubling-in-a-set.plist", binary(doubling));
    folder.bytes("cycle.plist", binary("a100"));
    folder.text("deep.plist", "(".repeat(600) + ")".repeat(600));
    folder.text("deeper.plist", "(".repeat(200_000));

    assertThat(folder.build().codes()).hasSize(5).containsOnly("plist-too-large");
  }

  @Test
  void damagedBinaryNeverCrashesTheImporter() {
    byte[] sound = Plists.binary(Map.of("list", List.of(1, 2.5, "é", new byte[20], new Date(0))));
    Random random = new Random(21);
    for (int i = 0; i < 300; i++) {
      byte[] damaged = Arrays.copyOf(sound, i < sound.length ? i + 1 : sound.length);
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      folder.bytes(i + ".plist", damaged);
    }

    assertThat(folder.build().codes()).contains("bad-plist").doesNotContain("plugin-failure");
  }

  /** A binary list of objects in hexadecimal, with one-byte references; the first is the root. */
  private static byte[] binary(String... objects) {
    ByteBuffer file = ByteBuffer.allocate(1024).put("bplist00".getBytes(UTF_8));
    ByteBuffer offsets = ByteBuffer.allocate(objects.length);
    for (String object : objects) {
      offsets.put((byte) file.position());
      file.put(HexFormat.of().parseHex(object));
    }
    int table = file.position();
    file.put(offsets.array()).putLong(0x0101).putLong(objects.length).putLong(0).putLong(table);
    return Arrays.copyOf(file.array(), file.position());
  }

  private static Object randomValue(Random random, int depth) {
    return switch (depth > 2 ? 6 + random.nextInt(2) : random.nextInt(depth > 0 ? 8 : 6)) {
      case 0 -> random.nextBoolean();
      case 1 -> random.nextLong() >> random.nextInt(64);
      case 2 -> Math.scalb(random.nextGaussian(), random.nextInt(200) - 100);
      case 3 -> randomText(random);
      case 4 -> new Date(random.nextInt() * 1000L);
      case 5 -> randomText(random).getBytes(UTF_8);
      case 6 ->
          Stream.generate(() -> randomValue(random, depth - 1)).limit(random.nextInt(5)).toList();
      default -> {
        Map<String, Object> members = new TreeMap<>();
        for (int i = random.nextInt(5); i > 0; i--) {
          members.put(randomText(random), randomValue(random, depth - 1));
        }
        yield members;
      }
    };
  }

  private static String randomText(Random random) {
    int[] letters = "aZ0 <>&\"'\\\té中😀".codePoints().toArray();
    int[] text = random.ints(random.nextInt(20), 0, letters.length).map(i -> letters[i]).toArray();
    return new String(text, 0, text.length);
  }

  private static void assertHolds(Value value, Object expected) {
    if (expected instanceof Map<?, ?> members) {
      assertThat(value.kind()).isEqualTo(Value.Kind.DICTIONARY);
      assertThat(value.size()).isEqualTo(members.size());
      members.forEach((key, member) -> assertHolds(value.get((String) key), member));
    } else if (expected instanceof List<?> items) {
      assertThat(value.kind()).isEqualTo(Value.Kind.LIST);
      assertThat(value.size()).isEqualTo(items.size());
      IntStream.range(0, items.size()).forEach(i -> assertHolds(value.get(i), items.get(i)));
    } else {
      Object actual =
          switch (value.kind()) {
            case BOOLEAN -> value.asBoolean();
            case INTEGER -> value.asLong();
            case REAL -> value.asDouble();
            case DATE -> new Date(value.asLong());
            case BYTES -> value.asBytes();
            default -> value.asString();
          };
      assertThat(actual)
          .isEqualTo(expected instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : expected);
    }
  }
}
