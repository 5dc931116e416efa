package dev.saggar.build.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.internal.folder.Failures;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * The output folder as a whole: which packs in it are this build's, and what earlier ones left
 * behind.
 */
public final class PackFolder {
  /** The pack that every build writes. */
  public static final String MAIN = "main";

  /** What may name a pack: it becomes a file's name on every system. */
  public static final String NAME_PATTERN = "[a-z0-9][a-z0-9_-]{0,63}";

  /** Lists the packs besides the main one, so that no pack from elsewhere is ever removed. */
  private static final String LIST = ".saggar-packs";

  private final Path folder;

  public PackFolder(Path folder) {
    this.folder = folder;
  }

  public Path file(String pack) {
    return folder.resolve(pack + ".pack");
  }

  /** The file that lists the packs besides the main one, if there are any. */
  public Path list() {
    return folder.resolve(LIST);
  }

  /** Removes the packs that an earlier build wrote and this one did not, and remembers the rest. */
  public void keepOnly(Set<String> packs) throws IOException {
    Path list = list();
    List<String> before =
        Files.exists(list)
            ? new String(Files.readAllBytes(list), UTF_8).lines().toList()
            : List.of();
    for (String pack : before) {
      if (pack.matches(NAME_PATTERN) && !packs.contains(pack)) {
        Files.deleteIfExists(file(pack));
      }
    }
    List<String> others = packs.stream().filter(pack -> !pack.equals(MAIN)).sorted().toList();
    if (others.isEmpty()) {
      Files.deleteIfExists(list);
    } else if (!others.equals(before)) {
      // In its place there may be a link, which a write would follow.
      Files.deleteIfExists(list);
      Files.writeString(list, String.join("\n", others) + "\n");
    }
  }

  /** Removes what builds that were killed left behind. */
  public void sweep() {
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      if (PackFile.isTemporary(name)) {
        PackFile.removeIfAbandoned(folder.resolve(name));
      }
    }
  }

  /** The error for a failure to write in the folder. */
  public static ContentException unwritable(Path file, IOException failure) {
    return new ContentException(
        "write-failed",
        Location.of(file.toString()),
        "cannot write the pack: " + Failures.cause(failure),
        "check that the folder is writable and the disk has room; any earlier pack is unchanged");
  }
}
