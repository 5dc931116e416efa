package dev.saggar.audio;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.HashMap;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;

/** The chunks of a WAV or AIFF file, and the plain samples that one of them holds. */
final class Chunks {
  private static final int FRAMES_AT_ONCE = 4096;

  private final Map<String, ByteBuffer> chunks = new HashMap<>();

  /**
   * Goes by the chunks' own sizes, since many writers get the file's wrong. One that could not go
   * back to its header leaves the samples' size at 0 or at about the greatest.
   */
  Chunks(ByteBuffer file, String samplesId) throws IOException {
    for (long at = 12; at + 8 <= file.limit(); ) {
      String id = Tags.word(file, (int) at);
      long size = Integer.toUnsignedLong(file.getInt((int) at + 4));
      long rest = file.limit() - at - 8;
      if (id.equals(samplesId)
          && (size >= 0x7f000000 || (size == 0 && !isChunk(file, (int) at + 8)))) {
        size = rest;
      } else if (id.equals(samplesId) && size > rest) {
        // Some writers count the header too.
        if (size > file.limit()) {
          throw new IOException(
              "it is cut short: " + (size - rest) + " bytes of its samples are missing");
        }
        size = rest;
      }
      if (size <= rest) {
        chunks.putIfAbsent(id, file.slice((int) at + 8, (int) size).order(file.order()));
      }
      at += 8 + size;
      // A chunk of an odd size is padded with a zero, unless its writer forgot.
      at += size % 2 == 1 && at < file.limit() && !isChunk(file, (int) at) ? 1 : 0;
    }
  }

  @Nullable ByteBuffer find(String id) {
    return chunks.get(id);
  }

  ByteBuffer require(String id) throws IOException {
    ByteBuffer chunk = find(id);
    if (chunk == null) {
      throw new IOException("its \"" + id.strip() + "\" chunk is missing");
    }
    return chunk;
  }

  /** A track of samples that each take some whole bytes. */
  static Track track(
      SoundFile.Format format, AudioFormat stored, ByteBuffer data, @Nullable Loop loop)
      throws IOException {
    int channels = stored.getChannels();
    AudioFormat wanted = new AudioFormat(stored.getSampleRate(), 16, channels, true, false);
    if (stored.getFrameSize() <= 0) {
      throw new IOException(
          "it claims " + channels + " channels of " + stored.getSampleSizeInBits() + " bits");
    } else if (!AudioSystem.isConversionSupported(wanted, stored)) {
      throw new UnsupportedSoundException(
          "its samples have " + stored.getSampleSizeInBits() + " bits");
    }
    Track.Opener opener =
        () -> {
          ByteBuffer rest = data.duplicate();
          return () -> {
            int frames = Math.min(FRAMES_AT_ONCE, rest.remaining() / stored.getFrameSize());
            byte[] bytes = new byte[frames * stored.getFrameSize()];
            rest.get(bytes);
            return frames == 0 ? null : convert(bytes, stored, wanted);
          };
        };
    return new Track(
        format,
        Math.round(stored.getSampleRate()),
        channels,
        0,
        data.remaining() / stored.getFrameSize(),
        loop,
        "",
        opener);
  }

  static AudioFormat format(
      AudioFormat.Encoding encoding, int rate, int bits, int channels, boolean bigEndian) {
    int bytes = (bits + 7) / 8;
    return new AudioFormat(
        encoding, (float) rate, 8 * bytes, channels, bytes * channels, (float) rate, bigEndian);
  }

  /**
   * Java Sound wraps floats that are too loud, and changes whole samples as it narrows them, so it
   * gets only the companded ones.
   */
  private static ShortBuffer convert(byte[] bytes, AudioFormat stored, AudioFormat wanted)
      throws IOException {
    AudioFormat.Encoding encoding = stored.getEncoding();
    if (encoding.equals(AudioFormat.Encoding.ALAW) || encoding.equals(AudioFormat.Encoding.ULAW)) {
      AudioInputStream in =
          new AudioInputStream(
              new ByteArrayInputStream(bytes), stored, bytes.length / stored.getFrameSize());
      return ByteBuffer.wrap(AudioSystem.getAudioInputStream(wanted, in).readAllBytes())
          .order(ByteOrder.LITTLE_ENDIAN)
          .asShortBuffer();
    }
    int size = stored.getSampleSizeInBits() / 8;
    boolean isFloat = encoding.equals(AudioFormat.Encoding.PCM_FLOAT);
    long sign = encoding.equals(AudioFormat.Encoding.PCM_UNSIGNED) ? Long.MIN_VALUE : 0;
    boolean bigEndian = stored.isBigEndian();
    short[] samples = new short[bytes.length / size];
    for (int i = 0; i < samples.length; i++) {
      long bits = 0;
      for (int b = 0; b < size; b++) {
        bits |= (bytes[i * size + (bigEndian ? b : size - 1 - b)] & 0xffL) << (56 - 8 * b);
      }
      samples[i] =
          Pcm.round(
              !isFloat
                  ? (double) (bits ^ sign) * 0x1p-48
                  : 0x1p15
                      * (size == 4
                          ? Float.intBitsToFloat((int) (bits >>> 32))
                          : Double.longBitsToDouble(bits)));
    }
    return ShortBuffer.wrap(samples);
  }

  private static boolean isChunk(ByteBuffer file, int at) {
    return at + 8 <= file.limit()
        && Tags.word(file, at).matches("\\w[ -~]{3}")
        && Integer.toUnsignedLong(file.getInt(at + 4)) <= file.limit() - at - 8;
  }
}
