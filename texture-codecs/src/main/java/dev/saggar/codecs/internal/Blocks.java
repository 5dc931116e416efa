package dev.saggar.codecs.internal;

/** A picture stored as rows of blocks that each stand alone. */
record Blocks(int blockWidth, int blockHeight, int blockSize, Decoder decoder)
    implements Codec, Strips {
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
    int rowSize = count(width, blockWidth) * blockSize;
    for (int top = 0; top < height; top += blockHeight) {
      int rows = Math.min(blockHeight, height - top);
      decode(data, offset + top / blockHeight * rowSize, width, rows, pixels, top * width);
    }
    return pixels;
  }

  @Override
  public void decode(byte[] data, int offset, int width, int rows, int[] pixels, int at) {
    int[] texels = new int[blockWidth * blockHeight];
    int block = offset;
    for (int left = 0; left < width; left += blockWidth) {
      if (left == 0 || !repeats(data, block)) {
        decoder.decode(data, block, texels);
      }
      block += blockSize;
      int columns = Math.min(blockWidth, width - left);
      for (int y = 0; y < rows; y++) {
        System.arraycopy(texels, y * blockWidth, pixels, at + y * width + left, columns);
      }
    }
  }

  /** Whether a block is the same as the one before it, as most are in clear and flat areas. */
  private boolean repeats(byte[] data, int block) {
    for (int i = block + blockSize - 1; i >= block; i--) {
      if (data[i] != data[i - blockSize]) {
        return false;
      }
    }
    return true;
  }
}
