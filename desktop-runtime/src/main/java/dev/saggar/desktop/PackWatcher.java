package dev.saggar.desktop;

import dev.saggar.pack.Pack;
import dev.saggar.pack.PackException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens pack files, and opens each again when another file takes its place. */
final class PackWatcher implements AutoCloseable {
  private static final long POLL_MILLIS = 200;

  /** Tells one file at a path from the next. */
  private record Stamp(@Nullable Object key, FileTime modified, long size) {
    static Stamp of(Path file) throws IOException {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(attributes.fileKey(), attributes.lastModifiedTime(), attributes.size());
    }
  }

  private final List<Path> files;
  private final Consumer<String> warnings;
  private final List<Stamp> stamps = new ArrayList<>();
  private final List<Pack> packs = new ArrayList<>();

  /** New packs, by their place, that are not yet linked. */
  private final Map<Integer, Pack> waiting = new TreeMap<>();

  private final ScheduledExecutorService timer =
      Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "saggar-packs"));

  PackWatcher(List<Path> files, Consumer<String> warnings) throws IOException {
    this.files = List.copyOf(files);
    this.warnings = warnings;
    for (Path file : files) {
      // The stamp comes first, so that a change in between is seen at the next look.
      stamps.add(Stamp.of(file));
      packs.add(Pack.open(file.toFile()));
    }
  }

  /** The packs that were opened. Ask before {@link #start}. */
  List<Pack> packs() {
    return List.copyOf(packs);
  }

  /** From now on, passes each old pack and its replacement to the listener. */
  @SuppressWarnings("FutureReturnValueIgnored") // It runs until close, and reports its own faults.
  void start(BiConsumer<Pack, Pack> listener) {
    timer.scheduleWithFixedDelay(
        () -> look(listener), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
  }

  void look(BiConsumer<Pack, Pack> listener) {
    boolean changed = false;
    for (int i = 0; i < files.size(); i++) {
      if (hasChanged(i)) {
        changed = true;
        waiting.remove(i);
        try {
          Pack fresh = Pack.open(files.get(i).toFile());
          fresh.verify();
          waiting.put(i, fresh);
        } catch (IOException | PackException | InternalError e) {
          // A mapped file that shrinks while it is read gives the InternalError.
          warn(i, e);
        }
      }
    }
    List<Pack> latest = new ArrayList<>(packs);
    waiting.forEach(latest::set);
    for (int i : List.copyOf(waiting.keySet())) {
      try {
        latest.get(i).link(latest);
        waiting.remove(i);
        listener.accept(packs.set(i, latest.get(i)), latest.get(i));
      } catch (PackException e) {
        // A build renames its packs one by one, so the one that this needs may be yet to come.
        if (!changed) {
          waiting.remove(i);
          warn(i, e);
        }
      }
    }
  }

  private void warn(int index, Throwable cause) {
    warnings.accept(
        "warning: keeping the previous " + files.get(index) + ": " + cause.getMessage());
  }

  @Override
  public void close() {
    timer.shutdown();
  }

  private boolean hasChanged(int index) {
    try {
      Stamp now = Stamp.of(files.get(index));
      return !now.equals(stamps.set(index, now));
    } catch (IOException e) {
      // A clean build takes the file away for a while.
      return false;
    }
  }
}
