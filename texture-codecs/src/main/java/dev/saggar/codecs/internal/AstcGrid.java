package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Bits.field;
import static dev.saggar.codecs.internal.Bits.isSet;

import org.jspecify.annotations.Nullable;

/** The grid of weights that an ASTC block's first 11 bits describe. */
record AstcGrid(int width, int height, int planes, AstcRange range) {
  /** Null for a reserved mode. */
  static @Nullable AstcGrid of(int mode) {
    boolean small = field(mode, 0, 2) != 0;
    int precision = field(mode, small ? 0 : 2, 2) << 1 | field(mode, 4, 1);
    if (precision < 2) {
      return null;
    }
    int planes = 1 + field(mode, 10, 1);
    AstcRange range = AstcRange.ALL.get(precision - 2 + 6 * field(mode, 9, 1));
    int a = field(mode, 5, 2);
    int b = field(mode, 7, 2);
    if (small) {
      return switch (field(mode, 2, 2)) {
        case 0 -> new AstcGrid(b + 4, a + 2, planes, range);
        case 1 -> new AstcGrid(b + 8, a + 2, planes, range);
        case 2 -> new AstcGrid(a + 2, b + 8, planes, range);
        default ->
            isSet(b, 1)
                ? new AstcGrid(b, a + 2, planes, range)
                : new AstcGrid(a + 2, b + 6, planes, range);
      };
    }
    return switch (b) {
      case 0 -> new AstcGrid(12, a + 2, planes, range);
      case 1 -> new AstcGrid(a + 2, 12, planes, range);
      case 2 -> new AstcGrid(a + 6, field(mode, 9, 2) + 6, 1, AstcRange.ALL.get(precision - 2));
      default -> a < 2 ? new AstcGrid(6 + 4 * a, 10 - 4 * a, planes, range) : null;
    };
  }

  int count() {
    return width * height * planes;
  }

  int bitCount() {
    return range.bitCount(count());
  }

  boolean fits(int blockWidth, int blockHeight) {
    boolean storable = count() <= 64 && bitCount() >= 24 && bitCount() <= 96;
    return storable && width <= blockWidth && height <= blockHeight;
  }

  /** Interpolates a plane's weights at a position given in 1024ths of the block. */
  int sample(int[] weights, int plane, int s, int t) {
    int x = (s * (width - 1) + 32) >> 6;
    int y = (t * (height - 1) + 32) >> 6;
    int across = x & 15;
    int down = y & 15;
    int at = ((y >> 4) * width + (x >> 4)) * planes + plane;
    if ((across | down) == 0) {
      return weights[at];
    }
    int both = (across * down + 8) >> 4;
    int right = across == 0 ? 0 : planes;
    int below = down == 0 ? 0 : width * planes;
    int sum =
        weights[at] * (16 - across - down + both)
            + weights[at + right] * (across - both)
            + weights[at + below] * (down - both)
            + weights[at + right + below] * both;
    return (sum + 8) >> 4;
  }
}
