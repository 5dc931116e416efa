package dev.saggar.importers.internal.plist;

import static dev.saggar.importers.internal.plist.Plists.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.saggar.pack.Font;
import dev.saggar.pack.Sprite;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.testing.AssetFolder;
import dev.saggar.testing.Built;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetTest {
  private AssetFolder folder;

  @BeforeEach
  void createFolder(@TempDir Path directory) {
    folder = new AssetFolder(directory).png("s.png", 64, 64, Plists::at);
  }

  @Test
  void rotatedFrameComesBackUpright() {
    Built built =
        sheet("a = { frame = \"{{4, 8}, {3, 2}}\"; rotated = YES; sourceSize = \"{3,2}\"; };", "");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(pixels(built, "a"))
        .isDeepEqualTo(
            new int[][] {{at(5, 8), at(5, 9), at(5, 10)}, {at(4, 8), at(4, 9), at(4, 10)}});
  }

  @Test
  void offsetRunsUpFromTheCentre() {
    Built built =
        sheet(
            """
            a = { x = 1; y = 2; width = 1; height = 1;
                  offsetX = 1; offsetY = 0.5; originalWidth = -3; originalHeight = 2; };
            """,
            "");

    assertThat(pixels(built, "a")).isDeepEqualTo(new int[][] {{0, 0, at(1, 2)}, {0, 0, 0}});
  }

  @Test
  void randomSheetsGiveBackTheirFrames() {
    Random random = new Random(22);
    Map<String, int[][]> expected = new TreeMap<>();
    for (int sheet = 0; sheet < 16; sheet++) {
      int format = sheet % 4;
      Map<String, Object> frames = new TreeMap<>();
      for (int i = 0; i < 12; i++) {
        RandomFrame frame = RandomFrame.of(random, format);
        frames.put(sheet + "/" + i, frame.written(format, random.nextBoolean()));
        expected.put(sheet + "/" + i, frame.pixels());
      }
      Object root =
          Map.of(
              "frames", frames, "metadata", Map.of("format", format, "textureFileName", "s.png"));
      folder.bytes(
          sheet + ".plist", sheet < 8 ? Plists.binary(root) : Plists.xml(root).getBytes(UTF_8));
    }

    Built built = folder.build();

    assertThat(built.diagnostics()).isEmpty();
    expected.forEach((name, want) -> assertThat(pixels(built, name)).as(name).isDeepEqualTo(want));
  }

  @Test
  void aliasNamesTheFrameAndAnchorBecomesItsPivot() {
    Built built =
        sheet(
            """
            a = { textureRect = "{{0,0},{2,2}}"; anchor = "{0.25,0}"; aliases = (hero, b); };
            b = { textureRect = "{{2,0},{1,1}}"; };
            """,
            "format = 3;");

    Sprite alias = built.pack().frame("hero");
    assertThat(alias.region()).isEqualTo(built.pack().frame("a").region());
    assertThat(List.of(alias.pivotX(), alias.pivotY())).containsExactly(0.25f, 1f);
    assertThat(built.pack().frame("b").width()).isEqualTo(1);
    assertThat(built.codes()).containsExactly("duplicate-frame");
  }

  @ParameterizedTest
  @CsvSource({"YES,80404040", "NO,80202020"})
  void premultipliedPictureIsNotMultipliedAgain(String flag, String argb) {
    folder.png("s.png", 1, 1, (x, y) -> 0x80404040);

    Built built = sheet("a = { frame = \"{{0,0},{1,1}}\"; };", "premultiplyAlpha = " + flag + ";");

    assertThat(pixels(built, "a")[0][0]).isEqualTo(Integer.parseUnsignedInt(argb, 16));
  }

  @Test
  void polygonFrameIsClearedOutsideItsMesh() {
    Built built =
        sheet(
            """
            a = { textureRect = "{{10,20},{12,12}}"; triangles = "0 1 2";
                  vertices = "0 0 12 0 0 12"; verticesUV = "10 20 22 20 10 32"; };
            """,
            "format = 3;");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(built.pack().frame("a").triangleCount()).isEqualTo(1);
    assertThat(built.pack().frame("a").vertexX(1)).isEqualTo(12);
    assertThat(pixels(built, "a")[1][2]).isEqualTo(at(12, 21));
    assertThat(pixels(built, "a")[11][11]).isZero();
  }

  @Test
  void meshThatReachesPastARotatedRectangleKeepsItsPixels() {
    Built built =
        sheet(
            """
            a = { textureRect = "{{10,20},{4,2}}"; textureRotated = YES; spriteSourceSize = "{6,4}";
                  triangles = "0 1 2 0 2 3"; vertices = "0 1 5 1 5 4 0 4";
                  verticesUV = "12 19 12 24 9 24 9 19"; };
            """,
            "format = 3;");

    assertThat(built.diagnostics()).isEmpty();
    assertThat(pixels(built, "a")[1][1]).isEqualTo(at(11, 20));
    assertThat(pixels(built, "a")[3][0]).isEqualTo(at(9, 19));
  }

  @Test
  void hdSheetTakesThePictureThatFitsIt() {
    folder.png("s-hd.png", 128, 128, (x, y) -> 0xffff0000);
    folder.text(
        "s-hd.plist",
        "{ frames = { a = { frame = \"{{90,0},{1,1}}\"; }; };"
            + " metadata = { textureFileName = s.png; }; }");
    folder.text(
        "t-hd.plist",
        "{ frames = { b = { frame = \"{{0,0},{1,1}}\"; }; };"
            + " metadata = { textureFileName = s.png; realTextureFileName = s-hd.png; }; }");

    Built built = folder.build();

    assertThat(pixels(built, "a")[0][0]).isEqualTo(0xffff0000);
    assertThat(pixels(built, "b")[0][0]).isEqualTo(0xffff0000);
  }

  @Test
  void framesOutsideThePictureShareOneWarning() {
    Built built =
        sheet("a = { frame = \"{{63,0},{2,1}}\"; }; b = { frame = \"{{0,70},{1,1}}\"; };", "");

    assertThat(built.diagnostics())
        .extracting(Diagnostic::message)
        .containsExactly(
            "the frame \"a\" sticks out of s.png, which is 64 by 64 (and 1 more like it)");
    assertThat(pixels(built, "a")).isDeepEqualTo(new int[][] {{at(63, 0), 0}});
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          frame = "{{0.5,0},{1,1}}";                                   | fractional-frame
          frame = "{{0,0},{1,1}}"; rotated = YES;                      | ignored-rotation
          frame = "{{0,0},{1}}";                                       | bad-plist-value
          frame = "{{0,0},{-1,1}}";                                    | bad-plist-value
          frame = "{{0,0},{99999,1}}";                                 | bad-plist-value
          frame = "{{0,0},{1,1}}"; offset = "{1,x}";                   | bad-plist-value
          offset = "{0,0}";                                            | bad-plist-value
          frame = "{{0,0},{1,1}}"; vertices = "0 0"; triangles = "0 0 1"; | bad-plist-value
          frame = "{{0,0},{1,1}}"; vertices = "0 0"; triangles = "0 0 0"; verticesUV = "9 9"; | mesh-mismatch
          """)
  void oneFaultyFrameIsReportedOnItsLine(String frame, String code) {
    Built built =
        sheet("a = { frame = \"{{0,0},{1,1}}\"; };\nb = { " + frame + " };", "format = 1;");

    assertThat(built.diagnostics())
        .extracting(Diagnostic::code, problem -> problem.location().line())
        .containsExactly(tuple(code, 2));
  }

  @Test
  void characterGridBecomesAFont() {
    folder.text(
        "grid.plist",
        "{ textureFilename = s.png; itemWidth = 20; itemHeight = 32; firstChar = 48; }");

    Built built = folder.build();

    Font font = built.pack().font("grid");
    assertThat(font.glyphCount()).isEqualTo(6);
    assertThat(font.lineHeight()).isEqualTo(32);
    assertThat(font.advance(font.glyph('4'))).isEqualTo(20);
    assertThat(built.pixels(font.region(font.glyph('4')))[0][0]).isEqualTo(at(20, 32));
  }

  @Test
  void gridWithNoWholeCellIsAnError() {
    folder.text(
        "grid.plist",
        "{ textureFilename = s.png; itemWidth = 65; itemHeight = 8; firstChar = 48; }");

    assertThat(folder.build().codes()).containsExactly("bad-plist-value");
  }

  private Built sheet(String frames, String metadata) {
    return folder
        .text("s.plist", "{ frames = { " + frames + " }; metadata = { " + metadata + " }; }")
        .build();
  }

  private static int[][] pixels(Built built, String frame) {
    return built.pixels(built.pack().frame(frame).region());
  }

  /** A frame of w by h pixels at x and y in the picture, trimmed by a margin on each side. */
  private record RandomFrame(
      int x, int y, int w, int h, boolean rotated, int left, int top, int right, int bottom) {

    static RandomFrame of(Random random, int format) {
      return new RandomFrame(
          random.nextInt(50),
          random.nextInt(50),
          1 + random.nextInt(14),
          1 + random.nextInt(14),
          format >= 2 && random.nextBoolean(),
          random.nextInt(4),
          random.nextInt(4),
          random.nextInt(4),
          random.nextInt(4));
    }

    Map<String, Object> written(int format, boolean byZwoptex) {
      double offsetX = (left - right) / 2.0;
      double offsetY = (bottom - top) / 2.0;
      String full = pair(left + w + right, top + h + bottom);
      return switch (format) {
        case 0 ->
            Map.of(
                "x", x,
                "y", y,
                "width", w,
                "height", h,
                "offsetX", offsetX,
                "offsetY", offsetY,
                "originalWidth", left + w + right,
                "originalHeight", top + h + bottom);
        case 1, 2 ->
            Map.of(
                "frame",
                pair(pair(x, y), pair(w, h)),
                "offset",
                pair(offsetX, offsetY),
                "rotated",
                rotated,
                "sourceSize",
                full);
        default ->
            Map.of(
                "textureRect", pair(pair(x, y), rotated && byZwoptex ? pair(h, w) : pair(w, h)),
                "spriteSize", pair(w, h),
                "spriteOffset", pair(offsetX, offsetY),
                "textureRotated", rotated,
                "spriteSourceSize", full);
      };
    }

    int[][] pixels() {
      int[][] pixels = new int[top + h + bottom][left + w + right];
      for (int row = 0; row < h; row++) {
        for (int column = 0; column < w; column++) {
          pixels[top + row][left + column] =
              rotated ? at(x + h - 1 - row, y + column) : at(x + column, y + row);
        }
      }
      return pixels;
    }

    private static String pair(Object first, Object second) {
      return "{" + first + "," + second + "}";
    }
  }
}
