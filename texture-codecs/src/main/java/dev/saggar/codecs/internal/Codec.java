package dev.saggar.codecs.internal;

/** What stands behind a {@link PixelFormat}, with the same contract. */
interface Codec {
  long byteCount(int width, int height);

  int[] decode(byte[] data, int offset, int width, int height);
}
