package dev.saggar.pack;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.channels.FileChannel;

/**
 * Opens a pack so that a build can still rename it. On Windows a mapping holds its file as it was
 * opened, and {@code java.io} shares no renaming.
 */
final class WindowsFiles {
  private WindowsFiles() {}

  /** By reflection, since Android 7 has no such method, though it never gets here. */
  static FileChannel open(File file) throws IOException {
    try {
      Object path = File.class.getMethod("toPath").invoke(file);
      Object options = Array.newInstance(Class.forName("java.nio.file.OpenOption"), 0);
      return (FileChannel)
          FileChannel.class
              .getMethod("open", Class.forName("java.nio.file.Path"), options.getClass())
              .invoke(null, path, options);
    } catch (ReflectiveOperationException e) {
      throw new IOException("cannot open " + file, e);
    }
  }
}
