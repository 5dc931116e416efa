package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;

/** Keeps LWJGL unloaded until a band needs it, and explains when it cannot be loaded. */
record AstcEncoder(int blockSide) implements Encoder.Bands {
  @Override
  public void encode(Pixels source, int top, int rows, ByteBuffer target) {
    try {
      Libktx.compress(source.rows(top, rows), source.width(), rows, blockSide, target);
    } catch (LinkageError e) {
      throw new CodecException(
          "cannot encode ASTC: the native library of org.lwjgl:lwjgl-ktx did not load on "
              + System.getProperty("os.name")
              + " ("
              + System.getProperty("os.arch")
              + "); add the natives of lwjgl and lwjgl-ktx for this system to the class path, or"
              + " use ETC2, which needs none",
          e);
    }
  }
}
