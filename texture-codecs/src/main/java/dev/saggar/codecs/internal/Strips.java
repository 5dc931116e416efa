package dev.saggar.codecs.internal;

/** Decodes a picture one row of blocks at a time. An instance may keep state, for one thread. */
interface Strips {
  /** For the formats that have an {@link Encoder}. */
  static Strips of(PixelFormat format) {
    if (format instanceof Packed packed) {
      return packed.strips();
    }
    return format instanceof Astc astc ? astc.codec() : (Blocks) ((Compressed) format).codec();
  }

  /** Decodes the top {@code rows} of the blocks at an offset, to {@code pixels} from {@code at}. */
  void decode(byte[] data, int offset, int width, int rows, int[] pixels, int at);
}
