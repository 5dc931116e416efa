package dev.saggar.desktop;

import dev.saggar.pack.Raw;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Decodes sounds to the one format in which they are mixed. */
final class Pcm {
  static final AudioFormat FORMAT = new AudioFormat(44_100, 16, 2, true, false);

  private Pcm() {}

  /** Decodes from the mapping as the stream is read. */
  static InputStream open(Raw sound) throws IOException {
    try {
      AudioInputStream file =
          AudioSystem.getAudioInputStream(new BufferedInputStream(stream(sound.bytes())));
      // A decoder gives only its file's own rate and channels, so those change in a second step.
      AudioFormat own = file.getFormat();
      AudioFormat plain = new AudioFormat(own.getSampleRate(), 16, own.getChannels(), true, false);
      return AudioSystem.getAudioInputStream(FORMAT, AudioSystem.getAudioInputStream(plain, file));
    } catch (UnsupportedAudioFileException | RuntimeException e) {
      // A damaged header can make a decoder throw anything.
      throw new IOException(
          "it is damaged, or in a format that Java does not decode (WAV, AIFF and AU are built in)",
          e);
    }
  }

  private static InputStream stream(ByteBuffer bytes) {
    return new InputStream() {
      @Override
      public int read() {
        return bytes.hasRemaining() ? bytes.get() & 0xff : -1;
      }

      @Override
      public int read(byte[] into, int offset, int length) {
        int count = Math.min(length, bytes.remaining());
        bytes.get(into, offset, count);
        return count == 0 && length > 0 ? -1 : count;
      }

      @Override
      public int available() {
        return bytes.remaining();
      }
    };
  }
}
