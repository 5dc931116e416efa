package dev.saggar.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat.Encoding;
import org.jspecify.annotations.Nullable;

/** Reads and writes WAV, with the first loop of its {@code smpl} chunk. */
final class WavFile {
  private static final int EXTENSIBLE = 0xfffe;
  private static final int SAMPLER_HEADER = 36;
  private static final int SAMPLER_SIZE = SAMPLER_HEADER + 24;

  private WavFile() {}

  static Track read(ByteBuffer file) throws IOException {
    if (!Tags.word(file, 8).equals("WAVE")) {
      throw new UnsupportedSoundException("it is a RIFF file, but no WAV");
    }
    Chunks chunks = new Chunks(file.order(ByteOrder.LITTLE_ENDIAN), "data");
    ByteBuffer header = chunks.require("fmt ");
    int code = header.getChar(header.getChar(0) == EXTENSIBLE ? 24 : 0);
    int bits = header.getChar(14);
    Encoding encoding =
        switch (code) {
          case 1 -> bits <= 8 ? Encoding.PCM_UNSIGNED : Encoding.PCM_SIGNED;
          case 3 -> Encoding.PCM_FLOAT;
          case 6 -> Encoding.ALAW;
          case 7 -> Encoding.ULAW;
          case 2, 17 -> throw new UnsupportedSoundException("it is compressed with ADPCM");
          default ->
              throw new UnsupportedSoundException("it is compressed with WAV's encoding " + code);
        };
    int channels = header.getChar(2);
    if (header.getChar(12) > (bits + 7) / 8 * channels
        && header.getInt(8) == header.getInt(4) * header.getChar(12)) {
      throw new UnsupportedSoundException("its samples are padded in a way that it does not state");
    }
    ByteBuffer sampler = chunks.find("smpl");
    Loop loop =
        sampler == null
                || sampler.limit() < SAMPLER_SIZE
                || sampler.getInt(28) == 0
                || sampler.getInt(SAMPLER_HEADER + 12) == 0
            ? null
            // Its end is the last frame that is played.
            : new Loop(
                sampler.getInt(SAMPLER_HEADER + 8), sampler.getInt(SAMPLER_HEADER + 12) + 1L);
    return Chunks.track(
        SoundFile.Format.WAV,
        Chunks.format(encoding, header.getInt(4), bits, channels, false),
        chunks.require("data"),
        loop);
  }

  static byte[] write(Pcm sound, @Nullable Loop loop) {
    int bytes = 2 * sound.samples.length;
    int frameBytes = 2 * sound.channels();
    ByteBuffer file =
        ByteBuffer.allocate(44 + bytes + (loop == null ? 0 : 8 + SAMPLER_SIZE))
            .order(ByteOrder.LITTLE_ENDIAN);
    file.put("RIFF".getBytes(US_ASCII))
        .putInt(file.limit() - 8)
        .put("WAVEfmt ".getBytes(US_ASCII))
        .putInt(16);
    file.putShort((short) 1)
        .putShort((short) sound.channels())
        .putInt(sound.rate())
        .putInt(sound.rate() * frameBytes)
        .putShort((short) frameBytes)
        .putShort((short) 16);
    file.put("data".getBytes(US_ASCII)).putInt(bytes).asShortBuffer().put(sound.samples);
    if (loop != null) {
      file.position(44 + bytes).put("smpl".getBytes(US_ASCII)).putInt(SAMPLER_SIZE);
      // No maker or product; the frame's nanoseconds; middle C; no time code; one loop, forwards.
      file.putLong(0)
          .putInt(1_000_000_000 / sound.rate())
          .putLong(60)
          .putLong(0)
          .putLong(1)
          .putLong(0);
      file.putInt((int) loop.start()).putInt((int) loop.end() - 1);
    }
    return file.array();
  }
}
