package dev.saggar.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Debian's encoders and decoders of sound, as references. They work in one folder. */
public final class SoundTools {
  private final Path folder;

  public SoundTools(Path folder) {
    this.folder = folder;
  }

  /** A WAV file of two tones that swell, which differ between the channels. */
  public static byte[] tones(int rate, int channels, int frames) {
    return Wav.of(
        rate,
        channels,
        frames * channels,
        i -> {
          int frame = i / channels;
          double turn = 2 * Math.PI * frame / rate;
          return (int)
              (Math.sin(turn * (330 + 110 * (i % channels))) * 9000
                  + Math.sin(turn * 1250) * Math.sin(turn * 3) * 5000);
        });
  }

  /** How far below a signal its difference from another lies, in decibels. */
  public static double decibels(short[] signal, short[] other) {
    double power = 0;
    double noise = 1e-9;
    for (int i = 0; i < Math.min(signal.length, other.length); i++) {
      power += (double) signal[i] * signal[i];
      noise += Math.pow(signal[i] - other[i], 2);
    }
    return 10 * Math.log10(power / noise);
  }

  /**
   * Writes a file, runs a command on it whose last word is the file that it writes, and returns
   * that.
   */
  public byte[] convert(String name, byte[] input, String command) {
    String[] words = command.split(" +", -1);
    try {
      Files.write(Files.createDirectories(folder).resolve(name), input);
      Path output = folder.resolve(words[words.length - 1]);
      Files.deleteIfExists(output);
      Process process =
          new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
      String said = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.waitFor() != 0) {
        throw new AssertionError(command + " failed: " + said);
      }
      return Files.readAllBytes(output);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(command + " did not run; scripts/test installs it", e);
    }
  }

  /** A file's samples, by the decoder of its format's makers. */
  public short[] decode(String extension, byte[] file) {
    String command =
        switch (extension) {
          case "mp3" -> "lame --quiet --decode -t coded.mp3 out.raw";
          case "ogg" -> "oggdec -Q -R coded.ogg -o out.raw";
          case "opus" -> "opusdec --quiet --no-dither --rate 48000 coded.opus out.raw";
          default -> "sox -D coded." + extension + " -L -b 16 -e signed out.raw";
        };
    ByteBuffer raw =
        ByteBuffer.wrap(convert("coded." + extension, file, command))
            .order(ByteOrder.LITTLE_ENDIAN);
    short[] samples = new short[raw.limit() / 2];
    raw.asShortBuffer().get(samples);
    return samples;
  }
}
