package dev.saggar.build.internal.folder;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where paths lie in relation to folders. */
public final class Folders {
  private Folders() {}

  /** Whether a path, which need not exist yet, is a folder or lies below it, links followed. */
  public static boolean isInside(Path path, Path folder) {
    try {
      Path existing = path.toAbsolutePath().normalize();
      while (!Files.exists(existing) && existing.getParent() != null) {
        existing = existing.getParent();
      }
      return existing.toRealPath().startsWith(folder.toRealPath());
    } catch (IOException e) {
      return false;
    }
  }
}
