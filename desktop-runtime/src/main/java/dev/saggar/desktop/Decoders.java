package dev.saggar.desktop;

import dev.saggar.audio.Samples;
import dev.saggar.audio.SoundFile;
import dev.saggar.engine.internal.mixing.Decoder;
import dev.saggar.pack.Sound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/**
 * Decodes what a build reads, and leaves anything else to Java Sound, which has AU and any provider
 * on the class path.
 */
final class Decoders {
  private static final int CHUNK = 4096;

  private Decoders() {}

  static Decoder open(Sound sound) throws IOException {
    try {
      SoundFile file = SoundFile.read(sound.file().bytes());
      return new Chunked(file.rate(), file.channels(), file.open());
    } catch (IOException unread) {
      try {
        return throughJava(sound.file().bytes());
      } catch (IOException | UnsupportedAudioFileException | RuntimeException e) {
        unread.addSuppressed(e);
        throw unread;
      }
    }
  }

  private static Decoder throughJava(ByteBuffer bytes)
      throws IOException, UnsupportedAudioFileException {
    byte[] copy = ByteBuffer.allocate(bytes.remaining()).put(bytes).array();
    AudioInputStream file = AudioSystem.getAudioInputStream(new ByteArrayInputStream(copy));
    AudioFormat own = file.getFormat();
    AudioInputStream plain =
        AudioSystem.getAudioInputStream(
            new AudioFormat(own.getSampleRate(), 16, own.getChannels(), true, true), file);
    return new Chunked(
        Math.round(own.getSampleRate()),
        own.getChannels(),
        into -> {
          ShortBuffer read = ByteBuffer.wrap(plain.readNBytes(2 * into.length)).asShortBuffer();
          return read.get(into, 0, read.limit()).limit();
        });
  }

  private record Chunked(int rate, int channels, Samples samples, ShortBuffer chunk)
      implements Decoder {
    Chunked(int rate, int channels, Samples samples) {
      this(rate, channels, samples, ShortBuffer.allocate(CHUNK * channels));
    }

    @Override
    public @Nullable ShortBuffer next() throws IOException {
      int count = samples.read(chunk.array());
      return count == 0 ? null : chunk.clear().limit(count);
    }
  }
}
