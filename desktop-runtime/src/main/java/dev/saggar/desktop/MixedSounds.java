package dev.saggar.desktop;

import dev.saggar.engine.internal.mixing.Mixer;
import dev.saggar.engine.services.Sounds;
import dev.saggar.engine.services.Speaker;
import dev.saggar.pack.Raw;
import dev.saggar.pack.Sound;
import java.io.IOException;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Both of a game's ways to sound, on one mixer. Raw assets have channels of their own, after the
 * speaker's.
 */
final class MixedSounds implements Speaker, Sounds {
  static final int RATE = 44_100;

  private static final int RAW_VOICES = 16;
  private static final int RAW_MUSIC = CHANNELS + RAW_VOICES;

  final Mixer mixer;
  private final Consumer<String> warnings;
  private final BooleanSupplier hasDevice;

  /** Whether each raw asset opens, so that a game hears at once of one that does not. */
  private final Map<Raw, Boolean> opens = new WeakHashMap<>();

  private int nextVoice;

  /** {@code hasDevice} is asked before each sound, and may open the device then. */
  MixedSounds(Consumer<String> warnings, BooleanSupplier hasDevice) {
    this.warnings = warnings;
    this.hasDevice = hasDevice;
    mixer = new Mixer(RATE, RAW_MUSIC + 1, Decoders::open, warnings);
  }

  @Override
  public void prepare(Sound sound) {
    if (hasDevice.getAsBoolean()) {
      mixer.prepare(sound);
    }
  }

  @Override
  public void forget(Sound sound) {
    mixer.forget(sound);
  }

  @Override
  public void start(int channel, Sound sound, boolean loops, float left, float right, float pitch) {
    if (hasDevice.getAsBoolean()) {
      mixer.start(channel, sound, loops, left, right, pitch);
    }
  }

  @Override
  public void adjust(int channel, float left, float right, float pitch) {
    mixer.adjust(channel, left, right, pitch);
  }

  @Override
  public void setPaused(int channel, boolean paused) {
    mixer.setPaused(channel, paused);
  }

  @Override
  public void stop(int channel) {
    mixer.stop(channel);
  }

  @Override
  public boolean isOver(int channel) {
    return mixer.isOver(channel);
  }

  @Override
  public void setSuspended(boolean suspended) {
    mixer.setSuspended(suspended);
  }

  @Override
  public boolean load(Raw sound) {
    return hasDevice.getAsBoolean()
        && opens.computeIfAbsent(sound, this::tryToOpen)
        && !mixer.hasFailed(sound.asSound());
  }

  /** With every channel taken, they give way in turn. */
  @Override
  public boolean play(Raw sound, float volume) {
    for (int tried = 0; tried < RAW_VOICES && !mixer.isOver(CHANNELS + nextVoice); tried++) {
      nextVoice = (nextVoice + 1) % RAW_VOICES;
    }
    int channel = CHANNELS + nextVoice;
    nextVoice = (nextVoice + 1) % RAW_VOICES;
    return play(channel, sound, volume);
  }

  @Override
  public boolean playMusic(Raw music, float volume) {
    stopMusic();
    return play(RAW_MUSIC, music, volume);
  }

  @Override
  public void stopMusic() {
    mixer.stop(RAW_MUSIC);
  }

  private boolean play(int channel, Raw sound, float volume) {
    boolean plays = load(sound);
    float gain = volume > 0 ? Math.min(1, volume) : 0;
    if (plays) {
      mixer.start(channel, sound.asSound(), channel == RAW_MUSIC, gain, gain, 1);
    }
    return plays;
  }

  private boolean tryToOpen(Raw sound) {
    try {
      Decoders.open(sound.asSound()).close();
      return true;
    } catch (IOException e) {
      warnings.accept("cannot play \"" + sound.name() + "\": " + e.getMessage());
      return false;
    }
  }
}
