package dev.saggar.desktop;

import dev.saggar.engine.internal.mixing.Playout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.jspecify.annotations.Nullable;

/**
 * Plays through Java Sound. It mixes to one line, since some devices give no second, and opens that
 * only when a game first wants a sound.
 */
final class SoundCard implements AutoCloseable {
  private static final AudioFormat FORMAT = new AudioFormat(MixedSounds.RATE, 16, 2, true, false);

  /** About 46 ms. */
  private static final int LINE_BYTES = 8192;

  final MixedSounds sounds;
  private final Consumer<String> warnings;
  private boolean tried;
  private @Nullable Playout playout;

  SoundCard(Consumer<String> warnings) {
    this.warnings = warnings;
    sounds = new MixedSounds(warnings, this::isOpen);
  }

  /** Call it after the game thread has ended. */
  @Override
  public void close() {
    if (playout != null) {
      playout.close();
    }
  }

  private boolean isOpen() {
    if (!tried) {
      tried = true;
      try {
        SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT);
        line.open(FORMAT, LINE_BYTES);
        playout = new Playout(sounds.mixer, new Output(line), warnings);
      } catch (LineUnavailableException | IllegalArgumentException e) {
        warnings.accept("playing without sound, since no sound device opens");
      }
    }
    return playout != null;
  }

  private static final class Output implements Playout.Device {
    private final SourceDataLine line;
    private final ByteBuffer bytes =
        ByteBuffer.allocate(4 * Playout.BLOCK_FRAMES).order(ByteOrder.LITTLE_ENDIAN);

    Output(SourceDataLine line) {
      this.line = line;
      line.start();
    }

    @Override
    public void write(short[] block) throws IOException {
      for (int i = 0; i < block.length; i++) {
        bytes.putShort(2 * i, block[i]);
      }
      if (line.write(bytes.array(), 0, bytes.capacity()) <= 0) {
        throw new IOException("the sound device has gone");
      }
    }

    @Override
    public void rest() {}

    @Override
    public void close() {
      line.close();
    }
  }
}
