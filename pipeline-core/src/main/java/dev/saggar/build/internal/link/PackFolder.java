package dev.saggar.build.internal.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.internal.disk.FolderLock;
import dev.saggar.build.internal.disk.PendingFile;
import dev.saggar.build.internal.settings.Settings;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * The output folder as a whole: which packs in it are this build's, and what earlier ones left
 * behind.
 */
public final class PackFolder {
  private static final String MAIN = Settings.MAIN_PACK;

  /** Lists the packs besides the main one, so that no pack from elsewhere is ever removed. */
  private static final String LIST = ".saggar-packs";

  private final Path folder;

  public PackFolder(Path folder) {
    this.folder = folder;
  }

  public Path file(String pack) {
    return folder.resolve(pack + ".pack");
  }

  /** The packs that builds have put here, or were about to: the main one, then by name. */
  public List<Path> packs() throws IOException {
    List<Path> packs = new ArrayList<>(List.of(file(MAIN)));
    for (String pack : listed()) {
      packs.add(file(pack));
    }
    return packs;
  }

  /**
   * The pack files that are here, and those that builds have put here: the main one, then by name.
   */
  public List<Path> allPacks() throws IOException {
    SortedSet<Path> all =
        new TreeSet<>(
            Comparator.comparing((Path file) -> !file.equals(file(MAIN)))
                .thenComparing(Path::toString));
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.pack")) {
      for (Path file : files) {
        if (!Files.isDirectory(file)) {
          all.add(file);
        }
      }
    }
    if (all.isEmpty() || Files.exists(listFile())) {
      all.addAll(packs());
    }
    return List.copyOf(all);
  }

  /** Lists packs before they appear, so that no kill can leave one that is never removed. */
  public void announce(Set<String> packs) throws IOException {
    SortedSet<String> before = listed();
    SortedSet<String> all = new TreeSet<>(before);
    all.addAll(packs);
    list(all, before);
  }

  /** Removes the packs that an earlier build wrote and this one did not. */
  public void keepOnly(Set<String> packs) throws IOException {
    SortedSet<String> before = listed();
    for (String pack : before) {
      if (!packs.contains(pack)) {
        PendingFile.delete(file(pack));
      }
    }
    list(new TreeSet<>(packs), before);
  }

  /** Does some short work while no other build changes the packs. */
  public void exclusively(Runnable work) {
    FolderLock.hold(folder, work);
  }

  /** Removes what builds that were killed left behind. */
  public void sweep() {
    PendingFile.sweep(folder);
    FolderLock.sweep(folder);
  }

  /** The file that lists the packs. */
  public Path listFile() {
    return folder.resolve(LIST);
  }

  /**
   * The error for a failure to write in the folder.
   *
   * @param replaced the names of the packs that are new by now
   */
  public static ContentException unwritable(Path file, IOException failure, List<String> replaced) {
    return new ContentException(
        "write-failed",
        Location.of(file.toString()),
        (file.endsWith(LIST) ? "cannot update the list of packs: " : "cannot write the pack: ")
            + IoFailures.cause(failure),
        "check that the folder is writable and the disk has room; "
            + (replaced.isEmpty()
                ? "any earlier pack is unchanged"
                : "then build again, because this build had replaced "
                    + String.join(", ", replaced)));
  }

  private SortedSet<String> listed() throws IOException {
    SortedSet<String> packs = new TreeSet<>();
    if (listFile().toFile().exists()) {
      for (String line : new String(Files.readAllBytes(listFile()), UTF_8).lines().toList()) {
        if (line.matches(Settings.PACK_PATTERN) && !line.equals(MAIN)) {
          packs.add(line);
        }
      }
    }
    return packs;
  }

  private void list(SortedSet<String> packs, Set<String> before) throws IOException {
    packs.remove(MAIN);
    if (packs.isEmpty()) {
      Files.deleteIfExists(listFile());
    } else if (!packs.equals(before)) {
      PendingFile.replace(listFile(), (String.join("\n", packs) + "\n").getBytes(UTF_8));
    }
  }
}
