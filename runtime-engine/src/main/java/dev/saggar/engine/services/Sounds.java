package dev.saggar.engine.services;

import dev.saggar.pack.Raw;

/**
 * Plays raw assets from a pack. A volume runs from 0 to 1. A call returns false if it already knows
 * that nothing will be heard; the cause goes to the host's log.
 */
public interface Sounds {
  /** Starts to decode a short sound, so that its first {@link #play} is not late. */
  boolean load(Raw sound);

  /** Plays a short sound once, over any others. */
  boolean play(Raw sound, float volume);

  /** Plays a sound of any length again and again, in place of the last music. */
  boolean playMusic(Raw music, float volume);

  /** Stops the music, if any is playing. Short sounds go on. */
  void stopMusic();
}
