package dev.saggar.engine.sound;

import dev.saggar.pack.Sound;

/**
 * One sound that a game controls. It can be played again and again, and keeps its settings. Each
 * change returns it.
 */
public final class Voice {
  private static final float LOWEST_PITCH = 0.5f;
  private static final float HIGHEST_PITCH = 2;

  Sound sound;

  /** Its channel, or -1 while it is stopped. */
  int channel = -1;

  long order;

  private final Audio audio;
  private final boolean isMusic;
  private float volume = 1;
  private float pan;
  private float pitch = 1;
  private boolean loops;
  private boolean paused;
  private boolean started;

  private float fadeGoal;
  private float fadeSeconds;

  /** The volume to go back to once it has faded out and stopped, or -1. */
  private float volumeAfterFade = -1;

  // What the speaker was last told.
  private float sentLeft;
  private float sentRight;
  private float sentPitch;

  Voice(Audio audio, Sound sound, boolean isMusic) {
    this.audio = audio;
    this.sound = sound;
    this.isMusic = isMusic;
  }

  /** What it plays. */
  public Sound sound() {
    return sound;
  }

  /** Plays from the beginning, even if it is playing. */
  public Voice play() {
    if (channel >= 0) {
      stop();
    }
    audio.admit(this);
    return this;
  }

  /** Holds it where it is, with any fade. */
  public void pause() {
    setPaused(true);
  }

  /** Goes on from a {@link #pause}. */
  public void resume() {
    setPaused(false);
  }

  /** Ends it, and any fade. */
  public void stop() {
    if (channel >= 0) {
      audio.vacate(channel);
    }
    channel = -1;
    started = false;
    paused = false;
    setVolume(isFadingOut() ? volumeAfterFade : volume);
  }

  /** Whether it has been played, and has not ended and is not paused. */
  public boolean isPlaying() {
    return channel >= 0 && !paused;
  }

  /** Whether {@link #resume} would make it go on. */
  public boolean isPaused() {
    return paused;
  }

  /** Its own volume, as far as any fade has come. */
  public float volume() {
    return volume;
  }

  /** From 0 to 1, which it is at first. It ends any fade. */
  public Voice setVolume(float volume) {
    this.volume = share(volume);
    fadeSeconds = 0;
    volumeAfterFade = -1;
    return this;
  }

  /** From -1, which silences the right, to 1, which silences the left; 0 at first. */
  public Voice setPan(float pan) {
    this.pan = Float.isNaN(pan) ? 0 : Math.max(-1, Math.min(1, pan));
    return this;
  }

  /** Its speed, from 0.5, an octave down, to 2, an octave up; 1 at first. */
  public Voice setPitch(float pitch) {
    this.pitch = Float.isNaN(pitch) ? 1 : Math.max(LOWEST_PITCH, Math.min(HIGHEST_PITCH, pitch));
    return this;
  }

  /**
   * Whether it repeats between its loop points, without a gap. It counts from when the sound next
   * starts.
   */
  public Voice setLooping(boolean loops) {
    this.loops = loops;
    return this;
  }

  /** Changes its volume steadily over a time. */
  public Voice fadeTo(float seconds, float volume) {
    setVolume(seconds > 0 ? this.volume : volume);
    fadeGoal = share(volume);
    fadeSeconds = seconds > 0 ? seconds : 0;
    return this;
  }

  /** Fades to silence and stops. It then has its volume again, for the next time. */
  public void fadeOut(float seconds) {
    float before = isFadingOut() ? volumeAfterFade : volume;
    fadeTo(seconds, 0);
    volumeAfterFade = before;
    if (!isPlaying()) {
      stop();
    }
  }

  static float share(float value) {
    return value > 0 ? Math.min(1, value) : 0;
  }

  boolean isFadingOut() {
    return volumeAfterFade >= 0;
  }

  boolean givesWay() {
    return !isMusic && !loops;
  }

  void update(float seconds) {
    if (started && !paused && fadeSeconds > 0) {
      volume =
          seconds >= fadeSeconds ? fadeGoal : volume + (fadeGoal - volume) * seconds / fadeSeconds;
      fadeSeconds = Math.max(0, fadeSeconds - seconds);
    }
    // One update after the fade, when the speaker has reached silence.
    if ((started && audio.speaker.isOver(channel))
        || (isFadingOut() && fadeSeconds == 0 && (!started || sentLeft + sentRight == 0))) {
      stop();
      return;
    }
    float level = volume * (isMusic ? audio.musicVolume() : audio.effectsVolume());
    float left = level * Math.min(1, 1 - pan);
    float right = level * Math.min(1, 1 + pan);
    if (!started && !paused) {
      started = true;
      audio.speaker.start(channel, sound, loops, left, right, pitch);
    } else if (started && (left != sentLeft || right != sentRight || pitch != sentPitch)) {
      audio.speaker.adjust(channel, left, right, pitch);
    }
    sentLeft = left;
    sentRight = right;
    sentPitch = pitch;
  }

  private void setPaused(boolean paused) {
    if (channel >= 0 && paused != this.paused) {
      this.paused = paused;
      if (started) {
        audio.speaker.setPaused(channel, paused);
      }
    }
  }
}
