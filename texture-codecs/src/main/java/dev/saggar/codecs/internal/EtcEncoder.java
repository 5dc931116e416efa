package dev.saggar.codecs.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Cuts a band into ETC2 blocks. Those at an edge are filled by repeating it. */
final class EtcEncoder implements Encoder.Bands {
  private final boolean hasAlpha;
  private final int tolerance;

  /** Each has a long memory, so they are handed from band to band. */
  private final Queue<EtcBlocks> idle = new ConcurrentLinkedQueue<>();

  EtcEncoder(boolean hasAlpha, int tolerance) {
    this.hasAlpha = hasAlpha;
    this.tolerance = tolerance;
  }

  @Override
  public void encode(Pixels source, int top, int rows, ByteBuffer target) {
    encode(source, top, rows, target, new Window(0, 0, 0, 0));
  }

  /** The search knows each block's error, so only those across the window's edge are decoded. */
  Loss encode(Pixels source, int top, int rows, ByteBuffer target, Window window) {
    int across = Blocks.count(source.width(), 4);
    int[] strip = new int[16 * across];
    long[] words = new long[hasAlpha ? 2 * across : across];
    EtcBlocks blocks = idle.poll();
    blocks = blocks == null ? new EtcBlocks(hasAlpha, tolerance) : blocks;
    LongBuffer out = target.order(ByteOrder.BIG_ENDIAN).asLongBuffer();
    long error = 0;
    long visible = 0;
    for (int y = top; y < top + rows; y += 4) {
      source.readPadded(y, 4, 4 * across, strip);
      int lines = span(window.y() - y, window.height(), 4);
      for (int x = 0, at = 0; x < 4 * across; x += 4) {
        blocks.take(strip, x);
        if (hasAlpha) {
          words[at++] = blocks.alpha();
        }
        words[at++] = blocks.colour();
        int inside = lines & span(window.x() - x, window.width(), 1) * 0x1111;
        if (inside == 0xFFFF) {
          error += blocks.error();
          visible += blocks.visibleCount();
        } else if (inside != 0) {
          error += blocks.error() == 0 ? 0 : partError(blocks, strip, x, inside);
          visible += Integer.bitCount(blocks.visible() & inside);
        }
      }
      out.put(words);
    }
    idle.add(blocks);
    return new Loss(error, visible);
  }

  /** Of four places, each with so many bits, those within a range. */
  private static int span(int start, int length, int bits) {
    int from = Math.max(0, Math.min(4, start));
    int to = Math.max(0, Math.min(4, start + length));
    return (1 << (bits * to)) - (1 << (bits * from));
  }

  private int partError(EtcBlocks blocks, int[] strip, int left, int inside) {
    int[] decoded = new int[16];
    Etc.colours(blocks.colour(), decoded);
    if (hasAlpha) {
      Etc.alphas(blocks.alpha(), decoded);
    }
    int error = 0;
    for (int i = 0; i < 16; i++) {
      if ((inside >> i & 1) != 0) {
        error += Loss.error(strip[(i >> 2) * (strip.length >> 2) + left + (i & 3)], decoded[i]);
      }
    }
    return error;
  }
}
