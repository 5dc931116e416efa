package dev.saggar.importers.internal.bmfont;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pack.Font;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FontRoundTripTest {
  private static final String[] CHAR_KEYS =
      "id x y width height xoffset yoffset xadvance page chnl".split(" ");
  private static final String[] KERNING_KEYS = {"first", "second", "amount"};

  private AssetFolder folder;

  @BeforeEach
  void createFolder(@TempDir Path directory) {
    folder = new AssetFolder(directory);
    folder.png("page 0.png", 32, 32, (x, y) -> color(0, x, y));
    folder.png("page 1.png", 32, 32, (x, y) -> color(1, x, y));
  }

  @Test
  void randomFontsSurviveEveryEncoding() {
    Random random = new Random(23);
    List<Written> fonts = Stream.generate(() -> Written.of(random)).limit(10).toList();
    for (int i = 0; i < fonts.size(); i++) {
      folder.text("text" + i + ".fnt", fonts.get(i).text());
      folder.text("xml" + i + ".fnt", fonts.get(i).xml());
      folder.bytes("binary" + i + ".fnt", fonts.get(i).binary());
    }

    Built built = folder.build();

    assertThat(built.diagnostics()).isEmpty();
    for (int i = 0; i < fonts.size(); i++) {
      for (String encoding : List.of("text", "xml", "binary")) {
        assertHolds(built, built.pack().font(encoding + i), fonts.get(i));
      }
    }
  }

  @Test
  void damagedFontNeverCrashesTheImporter() {
    Random random = new Random(24);
    Written font = Written.of(random);
    for (int i = 0; i < 200; i++) {
      byte[] sound = i % 2 == 0 ? font.binary() : font.text().getBytes(UTF_8);
      byte[] damaged = Arrays.copyOf(sound, i < 80 ? i + 1 : sound.length);
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(48);
      folder.bytes(i + ".fnt", damaged);
    }

    assertThat(folder.build().codes()).contains("bad-font").doesNotContain("plugin-failure");
  }

  private static void assertHolds(Built built, Font font, Written written) {
    assertThat(font.face()).isEqualTo("Kiln Sans");
    assertThat(new float[] {font.size(), font.lineHeight(), font.base()})
        .containsExactly(16, 20, 15);
    assertThat(font.glyphCount()).isEqualTo(written.chars.size());
    for (int[] c : written.chars) {
      int glyph = font.glyph(c[0]);
      int[][] pixels = new int[c[4]][c[3]];
      for (int y = 0; y < pixels.length; y++) {
        for (int x = 0; x < pixels[y].length; x++) {
          pixels[y][x] = color(c[8], c[1] + x, c[2] + y);
        }
      }
      assertThat(built.pixels(font.region(glyph))).isDeepEqualTo(pixels);
      assertThat(new float[] {font.offsetX(glyph), font.offsetY(glyph), font.advance(glyph)})
          .containsExactly(c[5], c[6], c[7]);
    }
    written.kernings.forEach(k -> assertThat(font.kerning(k[0], k[1])).isEqualTo(k[2]));
  }

  private static int color(int page, int x, int y) {
    return 0xff000000 | (page << 16) | (x << 8) | y;
  }

  /** A font's records, each with its numbers in the order of its keys. */
  private record Written(List<int[]> chars, List<int[]> kernings) {
    static Written of(Random random) {
      Written font = new Written(new ArrayList<>(), new ArrayList<>());
      int previous = -1;
      for (int id : random.ints(0, 0x110000).distinct().limit(20).toArray()) {
        int[] c = random.ints(CHAR_KEYS.length, 0, 16).toArray();
        c[0] = font.chars.isEmpty() ? -1 : id;
        c[5] -= 8;
        c[6] -= 8;
        c[8] %= 2;
        font.chars.add(c);
        if (previous >= 0) {
          font.kernings.add(new int[] {previous, id, random.nextInt(600) - 300});
        }
        previous = c[0];
      }
      return font;
    }

    String text() {
      return """
          info face="Kiln Sans" size=-16 unicode=1
          common lineHeight=20 base=15
          page id=0 file="page 0.png"
          page id=1 file="page 1.png"
          """
          + lines("char", CHAR_KEYS, chars)
          + lines("kerning", KERNING_KEYS, kernings);
    }

    String xml() {
      String elements = text().replaceAll("=(-?\\d+)", "=\"$1\"").replaceAll("(?m)^(.+)$", "<$1/>");
      return "<font>"
          + elements.replaceAll("(?:<(page|char|kerning) .*\n)(?:<\\1 .*\n)*", "<$1s>$0</$1s>")
          + "</font>";
    }

    byte[] binary() {
      ByteBuffer out = ByteBuffer.allocate(2048).order(ByteOrder.LITTLE_ENDIAN);
      out.put("BMF\3".getBytes(UTF_8));
      out.put((byte) 1).putInt(24).putShort((short) -16).put((byte) 0x40).put(new byte[11]);
      out.put("Kiln Sans\0".getBytes(UTF_8));
      out.put((byte) 2).putInt(15).putShort((short) 20).putShort((short) 15).put(new byte[11]);
      out.put((byte) 3).putInt(22).put("page 0.png\0page 1.png\0".getBytes(UTF_8));
      out.put((byte) 4).putInt(20 * chars.size());
      for (int[] c : chars) {
        out.putInt(c[0]);
        Arrays.stream(c, 1, 8).forEach(number -> out.putShort((short) number));
        out.put((byte) c[8]).put((byte) c[9]);
      }
      out.put((byte) 5).putInt(10 * kernings.size());
      kernings.forEach(k -> out.putInt(k[0]).putInt(k[1]).putShort((short) k[2]));
      return Arrays.copyOf(out.array(), out.position());
    }

    private static String lines(String tag, String[] keys, List<int[]> records) {
      StringBuilder text = new StringBuilder();
      for (int[] numbers : records) {
        text.append(tag);
        for (int i = 0; i < keys.length; i++) {
          text.append(' ').append(keys[i]).append('=').append(numbers[i]);
        }
        text.append('\n');
      }
      return text.toString();
    }
  }
}
