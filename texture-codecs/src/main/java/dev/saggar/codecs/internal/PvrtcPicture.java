package dev.saggar.codecs.internal;

import static dev.saggar.codecs.internal.Bits.field;
import static dev.saggar.codecs.internal.Bits.isSet;
import static dev.saggar.codecs.internal.Bits.widen;
import static dev.saggar.codecs.internal.Pvrtc.BLOCK_HEIGHT;

/**
 * Works out PVRTC pixels. Each word has two colours, A and B, that sit at its block's centre. They
 * are scaled up to two smooth pictures, which wrap at the edges, and a weight for each pixel mixes
 * those.
 */
final class PvrtcPicture {
  private static final int MODE_BIT = 32;
  private static final int HARD_EDGE_BIT = 47;
  private static final int[] WEIGHTS = {0, 3, 5, 8};
  private static final int[] PUNCH_THROUGH_WEIGHTS = {0, 4, 4, 8};
  private static final int CLEAR_CODE = 2;

  /**
   * What each code means in PVRTC-II's local palette mode, for the 4 by 4 pixels between four block
   * centres. A digit is twice the block (top left, top right, bottom left, bottom right), plus one
   * for colour B. The first pixel mixes its colours as usual.
   */
  private static final String[] LOCAL_PALETTES = {
    "", "0123", "0123", "0123",
    "0145", "0125", "0123", "6123",
    "0145", "0145", "0743", "6723",
    "0145", "0745", "6745", "6743"
  };

  private final long[] words;
  private final int columns;
  private final int rows;
  private final int blockWidth;
  private final boolean version2;

  /** A and B for each word, with 5 bits of colour and 4 of alpha in each byte. */
  private final int[][] colours;

  PvrtcPicture(long[] words, int columns, int blockWidth, boolean version2) {
    this.words = words;
    this.columns = columns;
    this.rows = words.length / columns;
    this.blockWidth = blockWidth;
    this.version2 = version2;
    this.colours = new int[2][words.length];
    for (int i = 0; i < words.length; i++) {
      long word = words[i];
      colours[0][i] = colour(field(word, 33, 14), 4, isSet(word, version2 ? 63 : 47), 0);
      colours[1][i] = colour(field(word, 48, 15), 5, isSet(word, 63), version2 ? 1 : 0);
    }
  }

  private static int colour(int bits, int blueBits, boolean opaque, int lowestAlphaBit) {
    if (opaque) {
      int blue = widen(field(bits, 0, blueBits), blueBits, 5);
      return Rgba.of(field(bits, blueBits + 5, 5), field(bits, blueBits, 5), blue, 15);
    }
    return Rgba.of(
        widen(field(bits, blueBits + 3, 4), 4, 5),
        widen(field(bits, blueBits - 1, 4), 4, 5),
        widen(field(bits, 0, blueBits - 1), blueBits - 1, 5),
        field(bits, blueBits + 7, 3) << 1 | lowestAlphaBit);
  }

  int pixel(int x, int y) {
    // The four blocks whose centres surround the pixel start at this one.
    int left = x - blockWidth / 2;
    int top = y - BLOCK_HEIGHT / 2;
    boolean hard = version2 && isSet(words[blockAt(left, top)], HARD_EDGE_BIT);
    boolean special = blockWidth == 4 && isSet(words[blockAt(x, y)], MODE_BIT);
    int weight = weight(x, y);
    if (hard) {
      String palette = special ? LOCAL_PALETTES[(top & 3) * 4 + (left & 3)] : "";
      if (palette.isEmpty()) {
        return Rgba.mix(flat(0, x, y), flat(1, x, y), weight, 8);
      }
      int choice = palette.charAt(code(x, y)) - '0';
      return flat(choice & 1, left + 4 * field(choice, 1, 1), top + 4 * field(choice, 2, 1));
    }
    if (special) {
      weight = PUNCH_THROUGH_WEIGHTS[code(x, y)];
    }
    int mixed = Rgba.mix(smooth(0, left, top), smooth(1, left, top), weight, 8);
    if (special && code(x, y) == CLEAR_CODE) {
      return version2 ? 0 : Rgba.withAlpha(mixed, 0);
    }
    return mixed;
  }

  private int flat(int which, int x, int y) {
    int colour = colours[which][blockAt(x, y)];
    int wide = 0;
    for (int c = 0; c < 4; c++) {
      wide |= widen(Rgba.channel(colour, c), c < 3 ? 5 : 4, 8) << (8 * c);
    }
    return wide;
  }

  private int smooth(int which, int left, int top) {
    int topLeft = colours[which][blockAt(left, top)];
    int topRight = colours[which][blockAt(left + blockWidth, top)];
    int bottomLeft = colours[which][blockAt(left, top + BLOCK_HEIGHT)];
    int bottomRight = colours[which][blockAt(left + blockWidth, top + BLOCK_HEIGHT)];
    int across = (left & (blockWidth - 1)) * 8 / blockWidth;
    int down = top & 3;
    // Five bits times eight fit a byte, so all four channels go at once.
    int upper = topLeft * (8 - across) + topRight * across;
    int lower = bottomLeft * (8 - across) + bottomRight * across;
    int wide = 0;
    for (int c = 0; c < 4; c++) {
      int sum = Rgba.channel(upper, c) * (4 - down) + Rgba.channel(lower, c) * down;
      wide |= (c < 3 ? sum / 4 + sum / 128 : sum / 2 + sum / 32) << (8 * c);
    }
    return wide;
  }

  /** At 2 bits a pixel, a word may store only the pixels of one chessboard colour. */
  private int weight(int x, int y) {
    long word = words[blockAt(x, y)];
    if (blockWidth == 4 || !isSet(word, MODE_BIT) || (x + y) % 2 == 0) {
      return WEIGHTS[code(x, y)];
    }
    int across = WEIGHTS[code(x - 1, y)] + WEIGHTS[code(x + 1, y)];
    int down = WEIGHTS[code(x, y - 1)] + WEIGHTS[code(x, y + 1)];
    if (!isSet(word, 0)) {
      return (across + down + 2) / 4;
    }
    return ((isSet(word, 20) ? down : across) + 1) / 2;
  }

  private int code(int x, int y) {
    long word = words[blockAt(x, y)];
    int index = (y & 3) * blockWidth + (x & (blockWidth - 1));
    if (blockWidth == 4) {
      return field(word, 2 * index, 2);
    }
    if (!isSet(word, MODE_BIT)) {
      return 3 * field(word, index, 1);
    }
    int lowest = index & ~1;
    boolean lendsBit = lowest == 0 || (lowest == 20 && isSet(word, 0));
    return lendsBit ? 3 * field(word, lowest + 1, 1) : field(word, lowest, 2);
  }

  private int blockAt(int x, int y) {
    return wrap(y >> 2, rows) * columns + wrap(x >> (blockWidth == 4 ? 2 : 3), columns);
  }

  private static int wrap(int index, int count) {
    return index < 0 ? count - 1 : index == count ? 0 : index;
  }
}
