package dev.saggar.engine.services;

import dev.saggar.pack.Sound;

/**
 * For hosts: numbered channels, each of which plays one sound. Games use {@code Audio}, which calls
 * this on the game thread. A gain runs from 0 to 1, and a pitch from 0.5 to 2. A sound that cannot
 * be played ends at once, and the cause goes to the host's log. The defaults are silent.
 */
public interface Speaker {
  /** How many channels there are. */
  int CHANNELS = 32;

  /** Starts to decode a short sound, and keeps the result. */
  default void prepare(Sound sound) {}

  /** Lets go of what was decoded. What is playing goes on. */
  default void forget(Sound sound) {}

  /**
   * Plays from the beginning on a channel that is stopped. A loop goes by the sound's loop points.
   */
  default void start(
      int channel, Sound sound, boolean loops, float left, float right, float pitch) {}

  /** Changes a channel that is playing or paused. */
  default void adjust(int channel, float left, float right, float pitch) {}

  /** Holds a channel where it is, or lets it go on. */
  default void setPaused(int channel, boolean paused) {}

  /** Ends a channel's sound, if it has one. */
  default void stop(int channel) {}

  /** Whether a channel's sound has ended, failed or been stopped. */
  default boolean isOver(int channel) {
    return true;
  }

  /** Holds every channel while the game is paused, whatever its own state. */
  default void setSuspended(boolean suspended) {}
}
