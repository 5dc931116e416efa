package dev.saggar.importers.internal.image;

import javax.imageio.stream.ImageInputStreamImpl;

/** Bytes for a TwelveMonkeys reader. */
final class RasterInput extends ImageInputStreamImpl {
  /** How far the reader of lossless WebP looks ahead. */
  static final int LOOK_AHEAD = Long.BYTES;

  private final byte[] bytes;
  private final boolean endIsFatal;
  private long length;

  private RasterInput(byte[] bytes, boolean endIsFatal) {
    this.bytes = bytes;
    this.endIsFatal = endIsFatal;
    this.length = bytes.length;
  }

  static RasterInput of(byte[] bytes) {
    return new RasterInput(bytes, false);
  }

  /**
   * Lossless WebP, padded by {@link #LOOK_AHEAD}. At a plain end its reader would go on making up
   * pixels, at the price of an exception for each.
   */
  static RasterInput lossless(byte[] bytes) {
    return new RasterInput(bytes, true);
  }

  /**
   * To be called once the picture's size has been checked. The readers judge it by the input's
   * length, and would refuse a sound picture of one colour.
   */
  void vouchForSize() {
    length = Integer.MAX_VALUE;
  }

  @Override
  public int read() {
    bitOffset = 0;
    return atEnd() ? -1 : bytes[(int) streamPos++] & 0xff;
  }

  @Override
  public int read(byte[] target, int offset, int wanted) {
    bitOffset = 0;
    if (wanted == 0 || atEnd()) {
      return wanted == 0 ? 0 : -1;
    }
    int count = Math.min(wanted, bytes.length - (int) streamPos);
    System.arraycopy(bytes, (int) streamPos, target, offset, count);
    streamPos += count;
    return count;
  }

  @Override
  public long length() {
    return length;
  }

  private boolean atEnd() {
    if (streamPos >= bytes.length && endIsFatal) {
      throw new IllegalStateException("the pixels go on past the end of their chunk");
    }
    return streamPos >= bytes.length;
  }
}
