package dev.saggar.desktop;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the packs that the Gradle plug-in gives a game. */
final class BuiltPacks {
  private static final String PROPERTY = "saggar.packs";

  private BuiltPacks() {}

  /** The main pack, and then the others by name. */
  static List<Path> find() throws IOException {
    String given = System.getProperty(PROPERTY);
    Path folder = given != null ? Path.of(given) : besideTheJars();
    Path main = folder.resolve("main.pack");
    if (!Files.exists(main)) {
      throw new IOException(
          "there is no "
              + main
              + "; start the game through Gradle, or name the packs' folder with -D"
              + PROPERTY);
    }
    try (Stream<Path> files = Files.list(folder)) {
      return Stream.concat(
              Stream.of(main),
              files
                  .filter(
                      file ->
                          String.valueOf(file.getFileName()).matches("[^.].*\\.pack")
                              && !file.equals(main))
                  .sorted())
          .toList();
    }
  }

  /** In a distribution this class's jar is in {@code lib}. */
  private static Path besideTheJars() throws IOException {
    try {
      return Path.of(BuiltPacks.class.getProtectionDomain().getCodeSource().getLocation().toURI())
          .resolve("../../packs")
          .normalize();
    } catch (URISyntaxException e) {
      throw new IOException(e);
    }
  }
}
