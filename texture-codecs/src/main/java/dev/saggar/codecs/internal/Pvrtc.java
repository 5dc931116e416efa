package dev.saggar.codecs.internal;

/** PVRTC's layout: one 64-bit word for each block, which is 4 pixels high and 4 or 8 wide. */
record Pvrtc(int blockWidth, Kind kind) implements Codec {
  static final int BLOCK_HEIGHT = 4;

  enum Kind {
    OPAQUE,
    ALPHA,
    VERSION_2
  }

  @Override
  public long byteCount(int width, int height) {
    return 8L * blocks(width, blockWidth) * blocks(height, BLOCK_HEIGHT);
  }

  @Override
  public int[] decode(byte[] data, int offset, int width, int height) {
    int columns = blocks(width, blockWidth);
    int rows = blocks(height, BLOCK_HEIGHT);
    boolean version2 = kind == Kind.VERSION_2;
    if (!version2 && (Integer.bitCount(columns) != 1 || Integer.bitCount(rows) != 1)) {
      throw new CodecException(
          "PVRTC needs sides that are powers of two, not " + width + " by " + height);
    }
    long[] words = new long[columns * rows];
    for (int i = 0; i < words.length; i++) {
      int stored = version2 ? i : mortonIndex(i % columns, i / columns, Math.min(columns, rows));
      words[i] = Bits.littleEndian(data, offset + 8 * stored, 8);
    }
    PvrtcPicture picture = new PvrtcPicture(words, columns, blockWidth, version2);
    int forcedAlpha = kind == Kind.OPAQUE ? Rgba.OPAQUE_BLACK : 0;
    int[] pixels = new int[width * height];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = picture.pixel(i % width, i / width) | forcedAlpha;
    }
    return pixels;
  }

  private int blocks(int length, int blockLength) {
    return Math.max(kind == Kind.VERSION_2 ? 1 : 2, Blocks.count(length, blockLength));
  }

  /** Interleaves the bits within a square of the shorter side; the squares follow each other. */
  private static int mortonIndex(int x, int y, int side) {
    int index = (x | y) / side * side * side;
    for (int bit = 0; 1 << bit < side; bit++) {
      index |= (Bits.field(x, bit, 1) << 1 | Bits.field(y, bit, 1)) << (2 * bit);
    }
    return index;
  }
}
