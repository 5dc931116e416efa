package dev.saggar.cli.preview;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A temporary folder that goes when it is closed, or when Ctrl-C ends the process. */
public final class ScratchFolder implements AutoCloseable {
  private final Path path;
  private final Thread onShutdown;

  public ScratchFolder() throws IOException {
    path = Files.createTempDirectory("saggar-preview");
    File folder = path.toFile();
    onShutdown = new Thread(() -> delete(folder));
    Runtime.getRuntime().addShutdownHook(onShutdown);
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    delete(path.toFile());
    Runtime.getRuntime().removeShutdownHook(onShutdown);
  }

  /** Does what it can: Windows keeps a file for as long as it is mapped. */
  private static void delete(File file) {
    for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
      delete(child);
    }
    file.delete();
  }
}
