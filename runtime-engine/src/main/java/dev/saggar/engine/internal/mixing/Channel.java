package dev.saggar.engine.internal.mixing;

import dev.saggar.pack.Sound;
import org.jspecify.annotations.Nullable;

/** One sound being added to the mix, at any rate and pitch. The mixer's lock guards it. */
final class Channel {
  /** The frames that the curve needs before the first can be heard, and after the last. */
  private static final int LEAD = 3;

  /** Null while it is stopped. */
  @Nullable Sound sound;

  @Nullable Clip clip;
  @Nullable Stream stream;
  boolean loops;
  boolean paused;

  private float left;
  private float right;
  private float pitch;

  // The gains that the last block ended on. A block glides from them, so that no change clicks.
  private float lastLeft;
  private float lastRight;

  // Four frames in a row. What is heard lies between the middle two, by the phase.
  private int before;
  private int from;
  private int to;
  private int after;
  private double phase;

  private int position;
  private int pastEnd;

  void start(Sound sound, Clip clip, boolean loops) {
    stop();
    this.sound = sound;
    this.clip = clip;
    this.loops = loops;
    lastLeft = left;
    lastRight = right;
    after = 0;
    phase = LEAD;
    position = 0;
    pastEnd = 0;
  }

  void adjust(float left, float right, float pitch) {
    this.left = left;
    this.right = right;
    this.pitch = pitch;
  }

  void stop() {
    if (stream != null) {
      stream.abandoned = true;
    }
    sound = null;
    clip = null;
    stream = null;
    paused = false;
  }

  /** Whether {@link #mix} has anything to do. */
  boolean isAudible() {
    return clip != null
        && !paused
        && (stream == null
            ? clip.state == Clip.State.READY || clip.state == Clip.State.FAILED
            : stream.ended || stream.hasFrame());
  }

  /**
   * Adds to the left and right samples of some frames. It falls silent for any that are not decoded
   * yet.
   */
  void mix(float[] sum, int frames, int outputRate) {
    if (sound == null || clip == null || paused) {
      return;
    }
    Clip.State state = clip.state;
    if (state == Clip.State.FAILED) {
      stop();
      return;
    }
    if (state != Clip.State.READY && stream == null) {
      return;
    }
    for (int i = 0; i < frames; i++) {
      for (; phase >= 1; phase--) {
        if (!(stream == null ? takeFrom(clip, sound) : takeFrom(stream))) {
          return;
        } else if (pastEnd == LEAD) {
          stop();
          return;
        }
      }
      float share = (i + 1f) / frames;
      sum[2 * i] +=
          (lastLeft + (left - lastLeft) * share)
              * curve(before >> 16, from >> 16, to >> 16, after >> 16);
      sum[2 * i + 1] +=
          (lastRight + (right - lastRight) * share)
              * curve((short) before, (short) from, (short) to, (short) after);
      phase += (double) pitch * (stream == null ? clip.rate : stream.rate) / outputRate;
    }
    lastLeft = left;
    lastRight = right;
  }

  private boolean takeFrom(Clip clip, Sound sound) {
    int end = loops && sound.loopEnd() > 0 ? Math.min(sound.loopEnd(), clip.count) : clip.count;
    if (position == end && loops && sound.loopStart() < end) {
      position = sound.loopStart();
    }
    pastEnd += position < end ? 0 : 1;
    shift(position < end ? clip.frames[position++] : 0);
    return true;
  }

  private boolean takeFrom(Stream stream) {
    // In this order, since the last frames are written before the end is.
    boolean ended = stream.ended;
    boolean hasFrame = stream.hasFrame();
    if (hasFrame || ended) {
      pastEnd += hasFrame ? 0 : 1;
      shift(hasFrame ? stream.take() : 0);
    }
    return hasFrame || ended;
  }

  private void shift(int frame) {
    before = from;
    from = to;
    to = after;
    after = frame;
  }

  /** A Catmull-Rom spline, which goes through the samples themselves. */
  private float curve(int a, int b, int c, int d) {
    float t = (float) phase;
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
}
