package dev.saggar.importers.image;

import javax.imageio.stream.ImageInputStreamImpl;

/**
 * A lossless WebP for TwelveMonkeys, which at the end of its input would go on making up pixels, at
 * the price of an exception for each. Here the end stops it.
 */
final class LosslessStream extends ImageInputStreamImpl {
  /** The reader looks this far ahead, so the bytes must end in as much padding. */
  static final int PADDING = Long.BYTES;

  private final byte[] bytes;

  LosslessStream(byte[] bytes) {
    this.bytes = bytes;
  }

  @Override
  public int read() {
    checkEnd();
    bitOffset = 0;
    return bytes[(int) streamPos++] & 0xff;
  }

  @Override
  public int read(byte[] target, int offset, int length) {
    checkEnd();
    bitOffset = 0;
    int count = Math.min(length, bytes.length - (int) streamPos);
    System.arraycopy(bytes, (int) streamPos, target, offset, count);
    streamPos += count;
    return count;
  }

  @Override
  public long length() {
    return bytes.length;
  }

  private void checkEnd() {
    if (streamPos >= bytes.length) {
      throw new IllegalStateException("the pixels go on past the end of their chunk");
    }
  }
}
