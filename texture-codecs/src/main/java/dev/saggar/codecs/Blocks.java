package dev.saggar.codecs;

/** A picture stored as rows of blocks that each stand alone. */
record Blocks(int blockWidth, int blockHeight, int blockSize, Decoder decoder) implements Codec {
  /** Decodes one block into texels, row by row. */
  interface Decoder {
    void decode(byte[] data, int offset, int[] texels);
  }

  /** How many blocks cover a length. */
  static int count(int length, int blockLength) {
    return (length + blockLength - 1) / blockLength;
  }

  @Override
  public long byteCount(int width, int height) {
    return (long) count(width, blockWidth) * count(height, blockHeight) * blockSize;
  }

  @Override
  public int[] decode(byte[] data, int offset, int width, int height) {
    int[] pixels = new int[width * height];
    int[] texels = new int[blockWidth * blockHeight];
    int at = offset;
    for (int top = 0; top < height; top += blockHeight) {
      for (int left = 0; left < width; left += blockWidth) {
        decoder.decode(data, at, texels);
        at += blockSize;
        int columns = Math.min(blockWidth, width - left);
        for (int y = 0; y < Math.min(blockHeight, height - top); y++) {
          System.arraycopy(texels, y * blockWidth, pixels, (top + y) * width + left, columns);
        }
      }
    }
    return pixels;
  }
}
