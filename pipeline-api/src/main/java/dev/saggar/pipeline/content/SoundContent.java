package dev.saggar.pipeline.content;

import dev.saggar.pack.Sound;
import dev.saggar.pack.internal.SoundLayout;

/**
 * A sound, as the file that a game plays.
 *
 * @param format what the file is
 * @param file its bytes, which are not copied
 * @param rate frames a second
 * @param channels 1 or 2
 * @param frames the length, where a frame is a sample of each channel
 * @param loopStart the frame that a loop goes back to
 * @param loopEnd the frame before which it does so
 */
@SuppressWarnings("ArrayRecordComponent")
public record SoundContent(
    Sound.Format format,
    byte[] file,
    int rate,
    int channels,
    int frames,
    int loopStart,
    int loopEnd) {
  /**
   * Checks the figures.
   *
   * @throws IllegalArgumentException if the file is empty, a figure is out of range, or the loop is
   *     not a part of the sound
   */
  public SoundContent {
    if (file.length == 0
        || rate < 1
        || rate > SoundLayout.MAX_RATE
        || channels < 1
        || channels > 2) {
      throw new IllegalArgumentException(
          "a sound cannot be "
              + file.length
              + " bytes of "
              + channels
              + " channels at "
              + rate
              + " Hz");
    } else if (loopStart < 0
        || loopStart >= loopEnd
        || loopEnd > frames
        || frames == Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "a sound of " + frames + " frames cannot loop from " + loopStart + " to " + loopEnd);
    }
  }
}
