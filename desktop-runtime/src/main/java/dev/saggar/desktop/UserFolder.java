package dev.saggar.desktop;

import dev.saggar.engine.services.SaveFolder;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.stream.Collectors;
import org.lwjgl.system.Platform;

/** A folder for saved data on a desktop. */
record UserFolder(Path folder) implements SaveFolder {
  /** Where the system wants a program of this name to keep its data. */
  static UserFolder named(String name) {
    return new UserFolder(
        parent(Platform.get(), System.getenv(), Path.of(System.getProperty("user.home")))
            .resolve(folderName(name)));
  }

  static Path parent(Platform platform, Map<String, String> environment, Path home) {
    String set =
        environment.getOrDefault(platform == Platform.WINDOWS ? "APPDATA" : "XDG_DATA_HOME", "");
    if (platform == Platform.MACOSX) {
      return home.resolve("Library/Application Support");
    }
    return Path.of(set).isAbsolute()
        ? Path.of(set)
        : home.resolve(platform == Platform.WINDOWS ? "AppData/Roaming" : ".local/share");
  }

  /**
   * In ASCII, which every system and locale can spell, and never a name that Windows keeps for a
   * device.
   */
  static String folderName(String name) {
    String plain =
        name.strip()
            .codePoints()
            .mapToObj(
                c ->
                    Character.toString(c).matches("[\\w -]")
                        ? Character.toString(c)
                        : "%" + Integer.toHexString(c))
            .collect(Collectors.joining());
    return plain.matches("(?i)|con|prn|aux|nul|(com|lpt)\\d")
        ? plain + "%"
        : plain.length() <= 200
            ? plain
            : plain.substring(0, 200) + "%" + Integer.toHexString(name.hashCode());
  }

  @Override
  public File path() {
    return folder.toFile();
  }

  @Override
  public void replace(File from, File to) throws IOException {
    Files.move(from.toPath(), to.toPath(), StandardCopyOption.ATOMIC_MOVE);
    try (FileChannel entries = FileChannel.open(folder)) {
      entries.force(true);
    } catch (IOException e) {
      // Windows opens no folder, and the file is in its place.
    }
  }
}
