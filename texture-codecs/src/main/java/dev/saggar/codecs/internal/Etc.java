package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Bits.field;
import static dev.saggar.codecs.internal.Bits.isSet;
import static dev.saggar.codecs.internal.Bits.widen;

/** Decodes blocks of ETC2, with or without EAC alpha. A block numbers its texels down columns. */
final class Etc {
  static final int[][] MODIFIERS = {
    {2, 8}, {5, 17}, {9, 29}, {13, 42}, {18, 60}, {24, 80}, {33, 106}, {47, 183}
  };
  static final int[] DISTANCES = {3, 6, 11, 16, 23, 32, 41, 64};

  /** The four upward steps of each table; the downward ones are their complements. */
  static final int[][] ALPHA_STEPS = {
    {2, 5, 8, 14}, {2, 6, 9, 12}, {1, 4, 7, 12}, {1, 3, 5, 12},
    {2, 5, 7, 11}, {2, 6, 8, 10}, {3, 6, 7, 10}, {2, 4, 7, 10},
    {1, 5, 7, 9}, {1, 4, 7, 9}, {1, 3, 7, 9}, {1, 4, 6, 9},
    {2, 3, 6, 9}, {0, 1, 2, 9}, {3, 5, 7, 8}, {2, 4, 6, 8}
  };

  static final int FLIP_BIT = 32;

  /** Means "differential", or "opaque" in the punch-through format. */
  static final int MODE_BIT = 33;

  private static final int CLEAR_CODE = 2;

  private Etc() {}

  static void rgb(byte[] data, int offset, int[] texels) {
    colours(read(data, offset), texels);
  }

  static void colours(long block, int[] texels) {
    if (isSet(block, MODE_BIT)) {
      differential(block, true, texels);
    } else {
      int first = colour(field(block, 60, 4), field(block, 52, 4), field(block, 44, 4), 4);
      int second = colour(field(block, 56, 4), field(block, 48, 4), field(block, 40, 4), 4);
      halves(block, first, second, true, texels);
    }
  }

  static void punchThrough(byte[] data, int offset, int[] texels) {
    long block = read(data, offset);
    differential(block, isSet(block, MODE_BIT), texels);
  }

  static void rgba(byte[] data, int offset, int[] texels) {
    rgb(data, offset + 8, texels);
    alphas(read(data, offset), texels);
  }

  static void alphas(long block, int[] texels) {
    int[] steps = ALPHA_STEPS[field(block, 48, 4)];
    for (int i = 0; i < 16; i++) {
      int code = field(block, 45 - 3 * transposed(i), 3);
      int step = code < 4 ? ~steps[code] : steps[code - 4];
      int alpha = field(block, 56, 8) + step * field(block, 52, 4);
      texels[i] = Rgba.withAlpha(texels[i], Rgba.clamp(alpha));
    }
  }

  /** A second colour that would be out of range selects one of the modes that ETC2 added. */
  private static void differential(long block, boolean opaque, int[] texels) {
    int red = offsetChannel(block, 56);
    int green = offsetChannel(block, 48);
    int blue = offsetChannel(block, 40);
    if (red < 0 || red > 31) {
      int[] palette = paletteT(block);
      paint(block, palette, palette, opaque, texels);
    } else if (green < 0 || green > 31) {
      int[] palette = paletteH(block);
      paint(block, palette, palette, opaque, texels);
    } else if (blue < 0 || blue > 31) {
      planar(block, texels);
    } else {
      int first = colour(field(block, 59, 5), field(block, 51, 5), field(block, 43, 5), 5);
      halves(block, first, colour(red, green, blue, 5), opaque, texels);
    }
  }

  static int offsetChannel(long block, int lowest) {
    return field(block, lowest + 3, 5) + (field(block, lowest, 3) ^ 4) - 4;
  }

  private static void halves(long block, int first, int second, boolean opaque, int[] texels) {
    int[] firstPalette = shades(first, field(block, 37, 3), opaque);
    paint(block, firstPalette, shades(second, field(block, 34, 3), opaque), opaque, texels);
  }

  private static int[] shades(int base, int table, boolean opaque) {
    int small = opaque ? MODIFIERS[table][0] : 0;
    int large = MODIFIERS[table][1];
    return new int[] {add(base, small), add(base, large), add(base, -small), add(base, -large)};
  }

  private static int[] paletteT(long block) {
    int red = field(block, 59, 2) << 2 | field(block, 56, 2);
    int first = colour(red, field(block, 52, 4), field(block, 48, 4), 4);
    int second = colour(field(block, 44, 4), field(block, 40, 4), field(block, 36, 4), 4);
    int distance = DISTANCES[field(block, 34, 2) << 1 | field(block, 32, 1)];
    return new int[] {first, add(second, distance), second, add(second, -distance)};
  }

  private static int[] paletteH(long block) {
    int green = field(block, 56, 3) << 1 | field(block, 52, 1);
    int blue = field(block, 51, 1) << 3 | field(block, 47, 3);
    int first = colour(field(block, 59, 4), green, blue, 4);
    int second = colour(field(block, 43, 4), field(block, 39, 4), field(block, 35, 4), 4);
    // The order of the two colours, red first, carries the distance's lowest bit.
    boolean descending = (field(block, 59, 4) << 8 | green << 4 | blue) >= field(block, 35, 12);
    int step =
        DISTANCES[field(block, 34, 1) << 2 | field(block, 32, 1) << 1 | (descending ? 1 : 0)];
    return new int[] {add(first, step), add(first, -step), add(second, step), add(second, -step)};
  }

  private static void paint(long block, int[] first, int[] second, boolean opaque, int[] texels) {
    for (int i = 0; i < 16; i++) {
      int code = field(block, 16 + transposed(i), 1) << 1 | field(block, transposed(i), 1);
      int[] palette = (isSet(block, FLIP_BIT) ? i : transposed(i)) < 8 ? first : second;
      texels[i] = !opaque && code == CLEAR_CODE ? 0 : palette[code];
    }
  }

  private static void planar(long block, int[] texels) {
    int origin =
        corner(
            field(block, 57, 6),
            field(block, 56, 1) << 6 | field(block, 49, 6),
            field(block, 48, 1) << 5 | field(block, 43, 2) << 3 | field(block, 39, 3));
    int right =
        corner(
            field(block, 34, 5) << 1 | field(block, 32, 1),
            field(block, 25, 7),
            field(block, 19, 6));
    int below = corner(field(block, 13, 6), field(block, 6, 7), field(block, 0, 6));
    for (int i = 0; i < 16; i++) {
      int x = i % 4;
      int y = i / 4;
      texels[i] = Rgba.OPAQUE_BLACK;
      for (int c = 0; c < 3; c++) {
        int sum =
            (4 - x - y) * Rgba.channel(origin, c)
                + x * Rgba.channel(right, c)
                + y * Rgba.channel(below, c);
        texels[i] |= Rgba.clamp((sum + 2) >> 2) << (8 * c);
      }
    }
  }

  private static int corner(int red, int green, int blue) {
    return Rgba.of(widen(red, 6, 8), widen(green, 7, 8), widen(blue, 6, 8), 255);
  }

  private static int colour(int red, int green, int blue, int bits) {
    return Rgba.of(widen(red, bits, 8), widen(green, bits, 8), widen(blue, bits, 8), 255);
  }

  private static int add(int colour, int amount) {
    return Rgba.clamped(
        Rgba.channel(colour, 0) + amount,
        Rgba.channel(colour, 1) + amount,
        Rgba.channel(colour, 2) + amount,
        255);
  }

  private static int transposed(int texel) {
    return (texel & 3) << 2 | texel >> 2;
  }

  private static long read(byte[] data, int offset) {
    return Long.reverseBytes(Bits.littleEndian(data, offset, 8));
  }
}
