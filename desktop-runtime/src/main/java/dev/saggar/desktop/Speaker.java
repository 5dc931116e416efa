package dev.saggar.desktop;

import dev.saggar.engine.services.Sounds;
import dev.saggar.pack.Raw;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/**
 * Plays through Java Sound. It mixes to one line, since some devices give no second, and opens that
 * only when a game first wants a sound.
 */
final class Speaker implements Sounds, AutoCloseable {
  private static final int LINE_BYTES = 4 * Mixer.BLOCK_BYTES;
  private static final long END_MILLIS = 1000;

  private final Consumer<String> warnings;
  private final Mixer mixer;

  /** Weak, so that a replaced pack is let go. What cannot be decoded is empty. */
  private final Map<Raw, byte[]> decoded = new WeakHashMap<>();

  private boolean tried;
  private @Nullable Thread feeder;

  Speaker(Consumer<String> warnings) {
    this.warnings = warnings;
    mixer = new Mixer(this::warn);
  }

  @Override
  public boolean load(Raw sound) {
    return hasLine() && pcm(sound).length > 0;
  }

  @Override
  public boolean play(Raw sound, float volume) {
    if (!load(sound)) {
      return false;
    }
    mixer.play(pcm(sound), volume);
    return true;
  }

  @Override
  public boolean playMusic(Raw music, float volume) {
    stopMusic();
    if (!hasLine()) {
      return false;
    }
    try {
      mixer.playMusic(music, volume);
      return true;
    } catch (IOException e) {
      warn(music, e);
      return false;
    }
  }

  @Override
  public void stopMusic() {
    mixer.stopMusic();
  }

  /** Call it after the game thread has ended. */
  @Override
  public void close() {
    mixer.close();
    try {
      if (feeder != null) {
        feeder.join(END_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private byte[] pcm(Raw sound) {
    byte[] pcm = decoded.get(sound);
    if (pcm == null) {
      try (InputStream stream = Pcm.open(sound)) {
        pcm = stream.readAllBytes();
      } catch (IOException | RuntimeException e) {
        warn(sound, e);
        pcm = new byte[0];
      }
      decoded.put(sound, pcm);
    }
    return pcm;
  }

  private boolean hasLine() {
    if (!tried) {
      tried = true;
      try {
        SourceDataLine line = AudioSystem.getSourceDataLine(Pcm.FORMAT);
        line.open(Pcm.FORMAT, LINE_BYTES);
        feeder = new Thread(() -> feed(line), "saggar-sound");
        feeder.setDaemon(true);
        feeder.start();
      } catch (LineUnavailableException | IllegalArgumentException e) {
        warnings.accept("warning: playing without sound, since no sound device opens");
      }
    }
    return feeder != null;
  }

  private void feed(SourceDataLine line) {
    byte[] block = new byte[Mixer.BLOCK_BYTES];
    try (line) {
      line.start();
      while (mixer.awaitSound()) {
        mixer.mix(block);
        line.write(block, 0, block.length);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void warn(Raw sound, Exception cause) {
    warnings.accept("warning: cannot play \"" + sound.name() + "\": " + cause.getMessage());
  }
}
