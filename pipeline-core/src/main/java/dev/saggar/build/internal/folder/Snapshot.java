package dev.saggar.build.internal.folder;

import dev.saggar.build.internal.hash.Hash;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The folder as one build sees it. Each file's content is pinned when it is first known, so that no
 * two steps, and no step and its cache key, can see two versions of a file.
 */
public final class Snapshot {
  /** Files that were read for their hash are kept for their step, up to this many bytes in all. */
  private static final long KEPT_BYTES = 32 << 20;

  private final AssetTree tree;
  private final Map<String, Hash> pinned = new ConcurrentHashMap<>();
  private final Map<String, byte[]> kept = new ConcurrentHashMap<>();
  private final AtomicLong keptBytes = new AtomicLong();
  private volatile boolean stale;

  public Snapshot(AssetTree tree) {
    this.tree = tree;
  }

  public AssetTree tree() {
    return tree;
  }

  /** Whether a file has changed under the build, which must then start again. */
  public boolean isStale() {
    return stale;
  }

  /** Takes an earlier build's word for the content of a file that still has the same stamp. */
  public void assume(String name, Hash content) {
    pinned.putIfAbsent(name, content);
  }

  /** The hash of a file if it is known, without reading it. */
  public @Nullable Hash known(String name) {
    return pinned.get(name);
  }

  /** The hash of a located file, or null if it cannot be read. */
  public @Nullable Hash hash(String name) {
    if (!pinned.containsKey(name)) {
      try {
        byte[] bytes = read(name);
        if (keptBytes.addAndGet(bytes.length) <= KEPT_BYTES) {
          kept.put(name, bytes);
        }
      } catch (ContentException e) {
        return null;
      }
    }
    return pinned.get(name);
  }

  /** Reads a located file. */
  public byte[] read(String name) {
    byte[] bytes = kept.remove(name);
    if (bytes != null) {
      return bytes;
    }
    try {
      bytes = tree.read(name);
    } catch (ContentException e) {
      if (tree.hasVanished(name)) {
        stale = true;
      }
      throw e;
    }
    Hash content = Hash.of(bytes);
    Hash earlier = pinned.putIfAbsent(name, content);
    if (earlier != null && !earlier.equals(content)) {
      stale = true;
      throw new ContentException(
          "file-changed",
          Location.of(name),
          "the file keeps changing while the build runs",
          "wait until it is saved, then build again");
    }
    return bytes;
  }
}
