package dev.saggar.build.internal.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.build.internal.folder.AssetTree;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The asset tree as one step sees it: every question goes into the step's trace. */
final class RecordedFiles {
  private static final byte[] LFS_POINTER =
      "version https://git-lfs.github.com/spec/".getBytes(UTF_8);

  private final Session session;
  private final Trace trace;

  RecordedFiles(Session session, Trace trace) {
    this.session = session;
    this.trace = trace;
  }

  Optional<String> locate(String name) {
    trace.lookups.add(new Lookup(Lookup.Kind.EXISTS, name));
    return session.tree().locate(name);
  }

  List<String> namesakes(String name) {
    String stem = AssetTree.stemKey(name);
    trace.lookups.add(new Lookup(Lookup.Kind.NAMESAKES, stem));
    return session.tree().namesakes(stem);
  }

  List<String> withExtension(String extension) {
    trace.lookups.add(new Lookup(Lookup.Kind.EXTENSION, extension));
    return session.tree().withExtension(extension);
  }

  Optional<String> setting(String file, String key) {
    trace.lookups.add(new Lookup(Lookup.Kind.SETTING, key + " " + file));
    return session.settings().value(file, key);
  }

  /** Reads a located file, and makes it a source. */
  Source read(String name) {
    trace.lookups.add(new Lookup(Lookup.Kind.CONTENT, name));
    trace.sources.add(name);
    byte[] bytes = session.read(name);
    if (bytes.length == 0 && session.plugins().isClaimed(name)) {
      throw new ContentException(
          "empty-file",
          Location.of(name),
          "the file is empty",
          "a save or a copy may have failed: export it again");
    }
    if (Arrays.equals(
        bytes, 0, Math.min(bytes.length, LFS_POINTER.length), LFS_POINTER, 0, LFS_POINTER.length)) {
      throw new ContentException(
          "lfs-pointer",
          Location.of(name),
          "this is a Git LFS pointer, and not the file itself",
          "install Git LFS, then run: git lfs pull");
    }
    return new Source(name, bytes);
  }
}
