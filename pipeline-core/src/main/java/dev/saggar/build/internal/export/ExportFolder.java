package dev.saggar.build.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.internal.disk.FolderLock;
import dev.saggar.build.internal.disk.PendingFile;
import dev.saggar.build.internal.folder.Folders;
import dev.saggar.build.internal.work.Workers;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.internal.text.IoFailures;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;

/**
 * An export's output folder. A list in it says which files are the export's, so that no other is
 * replaced or removed.
 */
public final class ExportFolder {
  private static final String LIST = ".saggar-export";
  private static final int MOST_NAMED = 20;

  /** How many files a write changed. */
  public record Changes(int written, int removed) {}

  private final Path folder;
  private final Path source;

  /** {@code source} is the asset folder, which may lie inside this one. */
  public ExportFolder(Path folder, Path source) {
    this.folder = folder;
    this.source = source;
  }

  public static Path listFile(Path folder) {
    return folder.resolve(LIST);
  }

  /** Makes the export's files these. Each is replaced whole, and only if it differs. */
  public Changes write(SortedMap<String, ByteBuffer> files, Workers workers) {
    attempt("", () -> Files.createDirectories(folder));
    AtomicReference<Changes> changes = new AtomicReference<>();
    FolderLock.hold(folder, () -> changes.set(update(files, workers)));
    return Objects.requireNonNull(changes.get());
  }

  private Changes update(SortedMap<String, ByteBuffer> files, Workers workers) {
    Set<String> before = attempt(LIST, this::listed);
    Set<String> stale = new TreeSet<>(before);
    stale.removeAll(files.keySet());
    // Where letter case means nothing, a file that was only renamed is removed and then written.
    Set<String> leaving = stale.stream().map(FileNames::folded).collect(Collectors.toSet());
    List<String> differing = new ArrayList<>();
    List<String> fresh = new ArrayList<>();
    files.forEach(
        (name, bytes) -> {
          boolean renamed = leaving.contains(FileNames.folded(name));
          if (renamed || !attempt(name, () -> holds(path(name), bytes))) {
            differing.add(name);
            if (!renamed && !before.contains(name)) {
              fresh.add(name);
            }
          }
        });
    refuse(
        fresh.stream().filter(name -> Folders.isInside(path(name), source)).toList(),
        "the export would write inside the asset folder",
        "export to a folder of its own");
    refuse(
        fresh.stream().filter(name -> isTaken(name, stale)).toList(),
        "the export would replace files that are not in its list, " + LIST,
        "move or delete them, or export to a folder of its own");
    // Files are listed before they appear, so that no kill can leave one that is never removed.
    Set<String> all = new TreeSet<>(before);
    all.addAll(files.keySet());
    list(all);
    all.stream().map(AssetPaths::folder).distinct().forEach(name -> PendingFile.sweep(path(name)));
    long removed = stale.stream().filter(name -> attempt(name, () -> remove(name))).count();
    // Pictures go first, so that a game which reloads never meets a description of one that is not
    // there.
    for (boolean pictures : List.of(true, false)) {
      workers.share(
          differing.stream().filter(name -> name.endsWith(".png") == pictures).toList(),
          name ->
              attempt(name, () -> replace(path(name), Objects.requireNonNull(files.get(name)))));
    }
    list(new TreeSet<>(files.keySet()));
    return new Changes(differing.size(), (int) removed);
  }

  /** A folder of the earlier export's may be about to go. */
  private boolean isTaken(String name, Set<String> stale) {
    return Files.isDirectory(path(name))
        ? stale.stream().noneMatch(old -> old.startsWith(name + "/"))
        : Files.exists(path(name));
  }

  private void refuse(List<String> names, String message, String hint) {
    if (!names.isEmpty()) {
      throw new ContentException(
          "foreign-file",
          Location.of(folder.toString()),
          names.stream().limit(MOST_NAMED).collect(Collectors.joining(", ", message + ": ", ""))
              + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : ""),
          hint + "; nothing has been changed");
    }
  }

  private static boolean holds(Path file, ByteBuffer bytes) throws IOException {
    return Files.isRegularFile(file)
        && Files.size(file) == bytes.remaining()
        && ByteBuffer.wrap(Files.readAllBytes(file)).equals(bytes);
  }

  private static Path replace(Path file, ByteBuffer bytes) throws IOException {
    PendingFile.replace(file, bytes);
    return file;
  }

  /** With the folders that this leaves empty. */
  private boolean remove(String name) throws IOException {
    Path file = path(name);
    boolean removed =
        !Files.isDirectory(file)
            && Folders.isInside(file, folder)
            && !Folders.isInside(file, source)
            && Files.deleteIfExists(file);
    String above = AssetPaths.folder(name);
    while (removed
        && !above.isEmpty()
        && !Files.isSymbolicLink(path(above))
        && path(above).toFile().delete()) {
      above = AssetPaths.folder(above);
    }
    return removed;
  }

  private Set<String> listed() throws IOException {
    Set<String> names = new TreeSet<>();
    if (Files.exists(listFile(folder))) {
      new String(Files.readAllBytes(listFile(folder)), UTF_8)
          .lines()
          .filter(FileNames::isSafe)
          .forEach(names::add);
    }
    return names;
  }

  private void list(Set<String> names) {
    ByteBuffer text =
        ByteBuffer.wrap(
            names.stream().map(name -> name + "\n").collect(Collectors.joining()).getBytes(UTF_8));
    attempt(LIST, () -> holds(listFile(folder), text) ? folder : replace(listFile(folder), text));
  }

  private Path path(String name) {
    return folder.resolve(name);
  }

  private interface Step<T> {
    T run() throws IOException;
  }

  private <T> T attempt(String name, Step<T> step) {
    try {
      return step.run();
    } catch (IOException e) {
      throw new ContentException(
          "write-failed",
          Location.of(path(name).toString()),
          "cannot write the export here: " + IoFailures.cause(e),
          "check that the folder is writable and the disk has room, and export again");
    } catch (InvalidPathException e) {
      throw new ContentException(
          "unexportable-name",
          Location.of(name),
          "a file cannot have this name here",
          "rename it; if it has letters outside ASCII, use a UTF-8 locale, such as LC_ALL=C.UTF-8");
    }
  }
}
