package dev.saggar.presenters.internal;

import dev.saggar.audio.Samples;
import dev.saggar.audio.SoundFile;
import dev.saggar.engine.graphics.Bounds;
import dev.saggar.engine.graphics.Colors;
import dev.saggar.engine.graphics.SpriteBatch;
import dev.saggar.pack.Sound;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.presentation.Exhibit;
import java.io.IOException;

/**
 * A sound's waveform, with its loop in another colour, and in a window a line that moves with it.
 */
final class SoundExhibit implements Exhibit {
  private static final int WIDTH = 800;
  private static final int LANE = 160;
  private static final int BACK = 0xff1e1e24;
  private static final int ONCE = 0xffa09c98;
  private static final int LOOPED = 0xffe8874e;

  private final Sound sound;
  private final boolean showsTime;

  /** The least and the greatest sample of each column, for each channel. */
  private final short[][] lows = new short[2][WIDTH];

  private final short[][] highs = new short[2][WIDTH];
  private float time;

  SoundExhibit(Sound sound, boolean showsTime) {
    this.sound = sound;
    this.showsTime = showsTime;
    try {
      SoundFile file = SoundFile.read(sound.file().bytes());
      Samples samples = file.open();
      short[] chunk = new short[4096];
      long at = 0;
      for (int count = samples.read(chunk); count > 0; count = samples.read(chunk)) {
        for (int i = 0; i < count; i++, at++) {
          int channel = i % file.channels();
          int column = (int) (at / file.channels() * WIDTH / file.frames());
          lows[channel][column] = (short) Math.min(lows[channel][column], chunk[i]);
          highs[channel][column] = (short) Math.max(highs[channel][column], chunk[i]);
        }
      }
    } catch (IOException e) {
      throw new ContentException(
          "bad-sound",
          Location.of(sound.name()),
          "the sound cannot be read: " + e.getMessage(),
          "build the pack again");
    }
  }

  @Override
  public Bounds bounds() {
    return new Bounds().set(0, 0, WIDTH, (float) (LANE * sound.channels()));
  }

  @Override
  public void update(float seconds) {
    time += seconds;
  }

  @Override
  public void draw(SpriteBatch batch) {
    float height = (float) (LANE * sound.channels());
    float scale = LANE / 65_536f;
    batch.setColor(BACK);
    batch.fill(0, 0, WIDTH, height);
    for (int column = 0; column < WIDTH; column++) {
      long frame = (long) column * sound.frames() / WIDTH;
      batch.setColor(frame >= sound.loopStart() && frame < sound.loopEnd() ? LOOPED : ONCE);
      for (int channel = 0; channel < sound.channels(); channel++) {
        float top = LANE * (channel + 0.5f) - highs[channel][column] * scale;
        batch.fill(
            (float) column,
            top,
            1,
            Math.max(1, (highs[channel][column] - lows[channel][column]) * scale));
      }
    }
    batch.setColor(Colors.WHITE);
    if (showsTime && time < sound.seconds()) {
      batch.fill(WIDTH * time / sound.seconds(), 0, 1, height);
    }
  }
}
