package dev.saggar.importers.internal.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.saggar.pipeline.Source;
import dev.saggar.testing.SystemFonts;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistanceFieldTest {
  private static final int ZOOM = 4;

  /** Each has overlapping contours, cubic curves, or strokes that nearly touch. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        SystemFonts.VARIABLE,
        SystemFonts.CUBIC,
        SystemFonts.CHINESE,
        "NotoSansDevanagari-Regular.ttf"
      })
  void enlargedFieldCoversWhatFreeTypeDraws(String file) {
    Random random = new Random(16);
    try (Typeface typeface =
        Typeface.open(new Source(file, SystemFonts.bytes(file)), 0, Map.of(), problem -> {})) {
      for (int round = 0; round < 40; round++) {
        int glyph = random.nextInt(file.equals(SystemFonts.CHINESE) ? 20_000 : 900);
        Outline outline = typeface.outline(glyph);
        if (!outline.isEmpty()) {
          assertThat(wrongPixels(outline, 48.0 / typeface.unitsPerEm()))
              .as("glyph %d", glyph)
              .isLessThan(12);
        }
      }
    }
  }

  @Test
  void needleSharpCornersLeaveNoStreaks() {
    String file = "NotoSansOldPersian-Regular.ttf";
    try (Typeface typeface =
        Typeface.open(new Source(file, SystemFonts.bytes(file)), 0, Map.of(), problem -> {})) {
      assertThat(
              IntStream.of(14, 33, 44)
                  .map(glyph -> wrongPixels(typeface.outline(glyph), 48.0 / typeface.unitsPerEm())))
          .allMatch(wrong -> wrong < 12);
    }
  }

  /** Those that are wholly inside by one and wholly outside by the other, by a fifth of a texel. */
  private static int wrongPixels(Outline outline, double unit) {
    Rectangle2D box = outline.bounds(unit);
    int width = (int) box.getWidth() + 17;
    int height = (int) box.getHeight() + 17;
    AffineTransform toTexels =
        new AffineTransform(unit, 0, 0, -unit, 8 - box.getX(), 8 - box.getY());
    int[] field = DistanceField.draw(outline.toPath(toTexels), width, height);
    toTexels.preConcatenate(AffineTransform.getScaleInstance(ZOOM, ZOOM));
    int[] cover = outline.cover(toTexels, ZOOM * width, ZOOM * height, true);
    int wrong = 0;
    for (int y = ZOOM; y < ZOOM * (height - 1); y++) {
      for (int x = ZOOM; x < ZOOM * (width - 1); x++) {
        double u = (x + 0.5) / ZOOM - 0.5;
        double v = (y + 0.5) / ZOOM - 0.5;
        double[] channels =
            IntStream.of(0, 8, 16)
                .mapToDouble(shift -> sample(field, width, u, v, shift))
                .sorted()
                .toArray();
        double texels = (channels[1] / 255 - 0.5) * 16;
        int covered = cover[y * ZOOM * width + x];
        wrong += (covered == 0 && texels > 0.2) || (covered == 255 && texels < -0.2) ? 1 : 0;
      }
    }
    return wrong;
  }

  private static double sample(int[] field, int width, double u, double v, int shift) {
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      int x = (int) u + corner % 2;
      int y = (int) v + corner / 2;
      sum +=
          (field[y * width + x] >>> shift & 0xff) * (1 - Math.abs(u - x)) * (1 - Math.abs(v - y));
    }
    return sum;
  }
}
