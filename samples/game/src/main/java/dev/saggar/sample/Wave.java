package dev.saggar.sample;

import dev.saggar.pack.Raw;
import java.nio.ByteOrder;

/** A sound, which a pack holds as a raw asset: the bytes of its WAV file. */
final class Wave {
  private static final int BYTES_PER_SECOND = 28;
  private static final int HEADER = 44;

  private Wave() {}

  static float seconds(Raw sound) {
    int rate = sound.bytes().order(ByteOrder.LITTLE_ENDIAN).getInt(BYTES_PER_SECOND);
    return (sound.size() - HEADER) / (float) rate;
  }
}
