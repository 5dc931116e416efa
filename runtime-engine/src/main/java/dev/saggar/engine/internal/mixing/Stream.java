package dev.saggar.engine.internal.mixing;

import dev.saggar.pack.Sound;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A long sound on its way from the thread that decodes to the one that mixes. No decoder seeks to
 * the frame, so a loop's next pass is a second decoder, which is brought to the loop's start while
 * the first plays.
 */
final class Stream {
  /** About 1.4 s at 48 kHz. */
  private static final int RING = 1 << 16;

  final Sound sound;

  volatile int rate;

  /** No more will be written. */
  volatile boolean ended;

  /** No more will be read. */
  volatile boolean abandoned;

  private final boolean loops;
  private final long end;
  private final int[] ring = new int[RING];
  private volatile long written;
  private volatile long taken;
  private @Nullable Pass pass;
  private @Nullable Pass nextPass;

  /** A short loop after a long start is kept from its first pass, and not decoded again. */
  private final int @Nullable [] kept;

  Stream(Sound sound, boolean loops) {
    this.sound = sound;
    this.loops = loops;
    end = loops && sound.loopEnd() > 0 ? sound.loopEnd() : Clip.end(sound);
    long length = end - sound.loopStart();
    kept = loops && length <= Clip.MOST_FRAMES ? new int[(int) length] : null;
  }

  boolean hasFrame() {
    return taken < written;
  }

  int take() {
    long at = taken;
    int frame = ring[(int) (at % RING)];
    taken = at + 1;
    return frame;
  }

  /** Decodes one chunk if there is room, and returns whether there was. */
  boolean fill(Decoder.Opener opener, int[] chunk) throws IOException {
    long at = written;
    if (ended || at + chunk.length - taken > RING) {
      return false;
    }
    int count = chunk.length;
    if (kept != null && at >= end) {
      for (int i = 0; i < count; i++) {
        chunk[i] = kept[(int) ((at + i - end) % kept.length)];
      }
    } else {
      count = decode(opener, chunk);
    }
    for (int i = 0; i < count; i++) {
      ring[(int) ((at + i) % RING)] = chunk[i];
      if (kept != null && at + i >= sound.loopStart() && at + i < end) {
        kept[(int) (at + i - sound.loopStart())] = chunk[i];
      }
    }
    written = at + count;
    if (loops && kept == null && !ended) {
      prepare(opener, chunk, 1 + sound.loopStart() / (end - sound.loopStart()));
    }
    return true;
  }

  void close() {
    ended = true;
    if (pass != null) {
      pass.close();
    }
    if (nextPass != null) {
      nextPass.close();
    }
    pass = null;
    nextPass = null;
  }

  private int decode(Decoder.Opener opener, int[] chunk) throws IOException {
    if (pass == null) {
      pass = new Pass(opener.open(sound));
    }
    int count = pass.read(chunk, end);
    if (count > 0) {
      rate = pass.rate();
    } else if (!loops || pass.position() <= sound.loopStart()) {
      close();
    } else if (kept != null) {
      // The decoder fell short of the loop's end.
      Arrays.fill(chunk, 0);
      return (int) Math.min(chunk.length, end - written);
    } else {
      prepare(opener, chunk, Long.MAX_VALUE);
      pass.close();
      pass = nextPass;
      nextPass = null;
    }
    return count;
  }

  /** Brings the next pass some chunks nearer to the loop's start. */
  private void prepare(Decoder.Opener opener, int[] chunk, long chunks) throws IOException {
    if (nextPass == null) {
      nextPass = new Pass(opener.open(sound));
    }
    long left = chunks;
    while (left > 0 && nextPass.read(chunk, sound.loopStart()) > 0) {
      left--;
    }
  }
}
