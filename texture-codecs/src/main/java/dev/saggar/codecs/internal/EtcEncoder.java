package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;

/** Cuts a band into ETC2 blocks. Those at an edge are filled by repeating it. */
record EtcEncoder(boolean hasAlpha) implements Encoder.Bands {
  @Override
  public void encode(Pixels source, int top, int rows, ByteBuffer target) {
    int across = Blocks.count(source.width(), 4);
    int[] strip = new int[16 * across];
    long[] words = new long[hasAlpha ? 2 * across : across];
    EtcBlocks blocks = new EtcBlocks(hasAlpha, across * Blocks.count(rows, 4));
    LongBuffer out = target.asLongBuffer();
    for (int y = top; y < top + rows; y += 4) {
      source.readPadded(y, 4, 4 * across, strip);
      blocks.encode(strip, across, words);
      out.put(words);
    }
  }
}
