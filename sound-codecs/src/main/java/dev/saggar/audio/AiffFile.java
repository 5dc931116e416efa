package dev.saggar.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioFormat.Encoding;
import org.jspecify.annotations.Nullable;

/** Reads AIFF and AIFF-C, with the sustain loop of its instrument. */
final class AiffFile {
  private AiffFile() {}

  static Track read(ByteBuffer file) throws IOException {
    String kind = Tags.word(file, 8);
    if (!kind.equals("AIFF") && !kind.equals("AIFC")) {
      throw new UnsupportedSoundException("it is an IFF file, but no AIFF");
    }
    Chunks chunks = new Chunks(file, "SSND");
    ByteBuffer common = chunks.require("COMM");
    int channels = common.getShort(0);
    int bits = common.getShort(6);
    // A float of 80 bits.
    int rate =
        (int)
            Math.round(
                Math.scalb((double) (common.getLong(10) >>> 11), common.getShort(8) - 16383 - 52));
    String code = kind.equals("AIFC") ? Tags.word(common, 18) : "NONE";
    AudioFormat format =
        switch (code.toLowerCase(Locale.ROOT)) {
          case "none", "twos", "in24", "in32" ->
              Chunks.format(Encoding.PCM_SIGNED, rate, bits, channels, true);
          case "sowt" -> Chunks.format(Encoding.PCM_SIGNED, rate, bits, channels, false);
          case "fl32" -> Chunks.format(Encoding.PCM_FLOAT, rate, 32, channels, true);
          case "fl64" -> Chunks.format(Encoding.PCM_FLOAT, rate, 64, channels, true);
          case "alaw" -> Chunks.format(Encoding.ALAW, rate, 8, channels, true);
          case "ulaw" -> Chunks.format(Encoding.ULAW, rate, 8, channels, true);
          default ->
              throw new UnsupportedSoundException(
                  "it is compressed with AIFF's encoding \"" + code + '"');
        };
    ByteBuffer sound = chunks.require("SSND");
    int start = 8 + sound.getInt(0);
    long stated = Integer.toUnsignedLong(common.getInt(2)) * format.getFrameSize();
    int size = sound.limit() - start;
    return Chunks.track(
        SoundFile.Format.AIFF,
        format,
        sound.slice(start, stated > 0 ? (int) Math.min(stated, size) : size),
        loop(chunks));
  }

  private static @Nullable Loop loop(Chunks chunks) {
    ByteBuffer instrument = chunks.find("INST");
    ByteBuffer markers = chunks.find("MARK");
    if (instrument == null || markers == null || instrument.getShort(8) == 0) {
      return null;
    }
    Map<Short, Integer> frames = new HashMap<>();
    for (int left = markers.getChar(0), at = 2; left > 0; left--) {
      frames.put(markers.getShort(at), markers.getInt(at + 2));
      at += 6 + ((Byte.toUnsignedInt(markers.get(at + 6)) + 2) & ~1);
    }
    return new Loop(
        frames.getOrDefault(instrument.getShort(10), -1),
        frames.getOrDefault(instrument.getShort(12), -1));
  }
}
