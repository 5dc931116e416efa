package dev.saggar.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The fonts and the tools for text that {@code scripts/test} installs. */
public final class SystemFonts {
  public static final String LATIN = "NotoSans-Regular.ttf";
  public static final String ARABIC = "NotoSansArabic-Regular.ttf";

  /** It has Latin, Cyrillic, Arabic and Hebrew. */
  public static final String MANY_SCRIPTS = "DejaVuSans.ttf";

  /** A collection of two faces, with an old {@code kern} table. */
  public static final String CHINESE = "wqy-microhei.ttc";

  public static final String CUBIC = "Cantarell-Regular.otf";
  public static final String VARIABLE = "Inter-roman.var.ttf";

  private SystemFonts() {}

  public static Path path(String name) {
    try (Stream<Path> files = Files.walk(Path.of("/usr/share/fonts"))) {
      return files
          .filter(file -> file.endsWith(name))
          .findFirst()
          .orElseThrow(
              () -> new IllegalStateException(name + " is missing; scripts/test installs it"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static byte[] bytes(String name) {
    try {
      return Files.readAllBytes(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Runs {@code hb-shape} or the like on a text, and returns what it printed.
   *
   * @param command ends in what takes the name of the text's file
   */
  public static String run(String text, String... command) {
    try {
      // A file, since Java would pass an argument in the encoding of the machine's locale.
      Path file = Files.writeString(Files.createTempFile("saggar", ".txt"), text);
      List<String> words = new ArrayList<>(List.of(command));
      words.add(words.remove(words.size() - 1) + file);
      Process process = new ProcessBuilder(words).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      int status = process.onExit().join().exitValue();
      Files.delete(file);
      if (status != 0) {
        throw new IllegalStateException(words + " failed: " + output);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
