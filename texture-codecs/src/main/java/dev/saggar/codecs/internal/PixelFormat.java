package dev.saggar.codecs.internal;

/** A way to store pixels. Every format may be used by many threads at once. */
public sealed interface PixelFormat permits Astc, Compressed, Packed {
  /** How many bytes a picture of this size takes. */
  long byteCount(int width, int height);

  /**
   * Decodes the {@link #byteCount} bytes at an offset, which must all be there.
   *
   * @return the pixels in the order stored, each 0xAABBGGRR
   * @throws CodecException if the format does not allow this size or this data
   */
  int[] decode(byte[] data, int offset, int width, int height);
}
