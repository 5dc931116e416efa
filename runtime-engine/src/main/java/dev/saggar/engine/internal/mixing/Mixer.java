package dev.saggar.engine.internal.mixing;

import dev.saggar.engine.services.Speaker;
import dev.saggar.pack.Raw;
import dev.saggar.pack.Sound;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds up what is playing, to 16-bit stereo. The game's thread gives the orders, one thread calls
 * {@link #decode} and one {@link #mix}; they may be the same. No decoder runs under the lock.
 */
public final class Mixer implements Speaker {
  private static final int CHUNK = 4096;

  private final int rate;
  private final Decoder.Opener opener;
  private final Consumer<String> warnings;
  private final Channel[] channels;

  /** Weak, so that a replaced pack is let go. */
  private final Map<Raw, Clip> clips = new WeakHashMap<>();

  private final ArrayDeque<Loading> loading = new ArrayDeque<>();

  // These two belong to the thread that decodes.
  private final List<Stream> streams = new ArrayList<>();
  private final int[] chunk = new int[CHUNK];

  private float[] sum = new float[0];
  private boolean suspended;
  private boolean closed;
  private boolean hasNews;

  private static final class Loading {
    final Sound sound;
    final Clip clip;

    Loading(Sound sound, Clip clip) {
      this.sound = sound;
      this.clip = clip;
    }
  }

  /** {@code warnings} hears once of each sound that cannot be played. */
  public Mixer(int rate, int channelCount, Decoder.Opener opener, Consumer<String> warnings) {
    this.rate = rate;
    this.opener = opener;
    this.warnings = warnings;
    channels = new Channel[channelCount];
    Arrays.setAll(channels, i -> new Channel());
  }

  @Override
  public synchronized void prepare(Sound sound) {
    clip(sound);
  }

  @Override
  public synchronized void forget(Sound sound) {
    clips.remove(sound.file());
  }

  @Override
  public synchronized void start(
      int channel, Sound sound, boolean loops, float left, float right, float pitch) {
    if (!closed) {
      channels[channel].adjust(left, right, pitch);
      channels[channel].start(sound, clip(sound), loops);
      wake();
    }
  }

  @Override
  public synchronized void adjust(int channel, float left, float right, float pitch) {
    channels[channel].adjust(left, right, pitch);
  }

  @Override
  public synchronized void setPaused(int channel, boolean paused) {
    channels[channel].paused = paused;
    wake();
  }

  @Override
  public synchronized void stop(int channel) {
    channels[channel].stop();
    wake();
  }

  @Override
  public synchronized boolean isOver(int channel) {
    return channels[channel].sound == null;
  }

  @Override
  public synchronized void setSuspended(boolean suspended) {
    this.suspended = suspended;
    wake();
  }

  /** Whether a sound has turned out not to play. */
  public synchronized boolean hasFailed(Sound sound) {
    return closed || clip(sound).state == Clip.State.FAILED;
  }

  /**
   * Fills an array with the next left and right samples, and returns whether anything is playing.
   */
  public synchronized boolean mix(short[] block) {
    boolean audible = isAudible();
    sum = sum.length == block.length ? sum : new float[block.length];
    Arrays.fill(sum, 0);
    for (int i = firstHeard(); audible && i < channels.length; i++) {
      hasNews |= channels[i].stream != null;
      channels[i].mix(sum, block.length / 2, rate);
    }
    for (int i = 0; i < block.length; i++) {
      block[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(sum[i])));
    }
    if (hasNews) {
      notifyAll();
    }
    return audible;
  }

  /**
   * Decodes a little for each stream and for one short sound. Returns false if there was nothing to
   * do.
   */
  public boolean decode() {
    Loading next = openStreams();
    boolean worked = next != null;
    for (int i = streams.size() - 1; i >= 0; i--) {
      Stream stream = streams.get(i);
      try {
        if (stream.abandoned) {
          streams.remove(i).close();
        } else {
          worked |= stream.fill(opener, chunk);
        }
      } catch (IOException | RuntimeException e) {
        stream.close();
        fail(stream.sound, e);
      }
    }
    try {
      if (next != null) {
        next.clip.load(next.sound, opener, chunk);
      }
    } catch (IOException | RuntimeException e) {
      next.clip.finish(Clip.State.FAILED);
      fail(next.sound, e);
    }
    if (worked) {
      announce();
    }
    return worked;
  }

  /** Stops everything for good, and ends the waits. */
  public synchronized void close() {
    closed = true;
    for (Channel channel : channels) {
      channel.stop();
    }
    wake();
  }

  /**
   * Waits until there may be something to decode. Returns false once it is closed, and has let its
   * decoders go.
   */
  boolean awaitWork() throws InterruptedException {
    synchronized (this) {
      while (!hasNews && !closed) {
        wait();
      }
      hasNews = false;
      if (!closed) {
        return true;
      }
      for (Loading unfinished : loading) {
        unfinished.clip.finish(Clip.State.FAILED);
      }
      loading.clear();
    }
    decode();
    return false;
  }

  /** Waits for something to play. Returns false once it is closed. */
  synchronized boolean awaitSound() throws InterruptedException {
    while (!isAudible() && !closed) {
      wait();
    }
    return !closed;
  }

  synchronized boolean isClosed() {
    return closed;
  }

  /** Channels beyond a speaker's are the host's own, and go on while the game is paused. */
  private int firstHeard() {
    return suspended ? CHANNELS : 0;
  }

  private boolean isAudible() {
    for (int i = firstHeard(); i < channels.length; i++) {
      if (channels[i].isAudible()) {
        return true;
      }
    }
    return false;
  }

  /** Gives each long sound its stream, and returns the short one to go on with. */
  private synchronized @Nullable Loading openStreams() {
    for (Channel channel : channels) {
      if (channel.sound != null
          && channel.stream == null
          && channel.clip != null
          && channel.clip.state == Clip.State.STREAMED) {
        channel.stream = new Stream(channel.sound, channel.loops);
        streams.add(channel.stream);
      }
    }
    while (!loading.isEmpty() && loading.element().clip.state != Clip.State.LOADING) {
      loading.remove();
    }
    return closed ? null : loading.peek();
  }

  private Clip clip(Sound sound) {
    Clip clip = clips.get(sound.file());
    if (clip == null) {
      clip = new Clip(sound);
      clips.put(sound.file(), clip);
      loading.add(new Loading(sound, clip));
      wake();
    }
    return clip;
  }

  private void fail(Sound sound, Exception cause) {
    synchronized (this) {
      Clip failed = new Clip(sound);
      failed.state = Clip.State.FAILED;
      clips.put(sound.file(), failed);
    }
    warnings.accept("cannot play \"" + sound.name() + "\": " + cause.getMessage());
  }

  /** The thread that mixes may be waiting for what has been decoded. */
  private synchronized void announce() {
    notifyAll();
  }

  private void wake() {
    hasNews = true;
    notifyAll();
  }
}
