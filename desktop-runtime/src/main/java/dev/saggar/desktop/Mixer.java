package dev.saggar.desktop;

import dev.saggar.pack.Raw;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Queue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Adds up what is playing, a block at a time, in {@link Pcm#FORMAT}. Any thread may call it. */
final class Mixer {
  /** About 12 ms. */
  static final int BLOCK_BYTES = 2048;

  private static final int VOICES = 16;

  private record Voice(ByteArrayInputStream pcm, float volume) {}

  private record Music(Raw sound, InputStream pcm, float volume) {}

  private final BiConsumer<Raw, Exception> failures;
  private final Queue<Voice> voices = new ArrayDeque<>();
  private final byte[] part = new byte[BLOCK_BYTES];
  private final ByteBuffer samples = ByteBuffer.wrap(part).order(ByteOrder.LITTLE_ENDIAN);
  private final float[] sum = new float[BLOCK_BYTES / Short.BYTES];
  private @Nullable Music music;
  private boolean closed;

  /** {@code failures} hears of music that fails while it plays. */
  Mixer(BiConsumer<Raw, Exception> failures) {
    this.failures = failures;
  }

  /** With every voice taken, the oldest gives way. */
  synchronized void play(byte[] pcm, float volume) {
    if (voices.size() == VOICES) {
      voices.remove();
    }
    voices.add(new Voice(new ByteArrayInputStream(pcm), clamp(volume)));
    notifyAll();
  }

  synchronized void playMusic(Raw sound, float volume) throws IOException {
    music = new Music(sound, Pcm.open(sound), clamp(volume));
    notifyAll();
  }

  synchronized void stopMusic() {
    music = null;
  }

  synchronized void close() {
    closed = true;
    notifyAll();
  }

  synchronized boolean isSilent() {
    return music == null && voices.isEmpty();
  }

  /** Waits for something to play. Returns false once the mixer is closed. */
  synchronized boolean awaitSound() throws InterruptedException {
    while (isSilent() && !closed) {
      wait();
    }
    return !closed;
  }

  /** Fills {@link #BLOCK_BYTES} of {@code block}. */
  synchronized void mix(byte[] block) {
    Arrays.fill(sum, 0);
    for (Iterator<Voice> playing = voices.iterator(); playing.hasNext(); ) {
      Voice voice = playing.next();
      add(voice.pcm.readNBytes(part, 0, BLOCK_BYTES), voice.volume);
      if (voice.pcm.available() == 0) {
        playing.remove();
      }
    }
    if (music != null) {
      mixMusic(music);
    }
    for (int i = 0; i < sum.length; i++) {
      int sample = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sum[i])));
      samples.putShort(i * Short.BYTES, (short) sample);
    }
    System.arraycopy(part, 0, block, 0, BLOCK_BYTES);
  }

  private void mixMusic(Music playing) {
    try {
      int count = playing.pcm.readNBytes(part, 0, BLOCK_BYTES);
      while (count < BLOCK_BYTES) {
        InputStream again = Pcm.open(playing.sound);
        music = new Music(playing.sound, again, playing.volume);
        int more = again.readNBytes(part, count, BLOCK_BYTES - count);
        if (more == 0) {
          throw new IOException("it is empty");
        }
        count += more;
      }
      add(count, playing.volume);
    } catch (IOException | RuntimeException e) {
      music = null;
      failures.accept(playing.sound, e);
    }
  }

  private void add(int bytes, float volume) {
    for (int i = 0; i < bytes / Short.BYTES; i++) {
      sum[i] += samples.getShort(i * Short.BYTES) * volume;
    }
  }

  private static float clamp(float volume) {
    return volume > 0 ? Math.min(1, volume) : 0;
  }
}
