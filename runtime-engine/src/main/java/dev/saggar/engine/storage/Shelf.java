package dev.saggar.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.engine.services.SaveFolder;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The files of a save folder, each of which is replaced whole or not at all. */
final class Shelf {
  private static final String PREFIX = "file-";
  private static final String UNFINISHED = ".part";
  private static final int MOST_NAME_BYTES = 64;

  /** A write that is this old was cut off, and is not another copy of the game's. */
  private static final long STALE_MILLIS = 3_600_000;

  private final @Nullable SaveFolder folder;

  Shelf(@Nullable SaveFolder folder) {
    this.folder = folder;
  }

  /** Capitals are escaped too, so that every file system tells the same names apart. */
  static String fileFor(String name) {
    byte[] bytes = name.getBytes(UTF_8);
    if (bytes.length == 0
        || bytes.length > MOST_NAME_BYTES
        || !new String(bytes, UTF_8).equals(name)) {
      throw new IllegalArgumentException(
          "a file's name must be 1 to " + MOST_NAME_BYTES + " bytes of UTF-8, not \"" + name + '"');
    }
    StringBuilder file = new StringBuilder(PREFIX);
    for (byte b : bytes) {
      boolean isPlain = (b >= 'a' && b <= 'z') || (b >= '0' && b <= '9') || b == '-' || b == '_';
      file.append(isPlain ? String.valueOf((char) b) : String.format(Locale.ROOT, "%%%02x", b));
    }
    return file.toString();
  }

  byte @Nullable [] read(String name) throws IOException {
    if (folder == null || !file(name).exists()) {
      return null;
    }
    try (RandomAccessFile in = new RandomAccessFile(file(name), "r")) {
      byte[] bytes = new byte[Math.toIntExact(in.length())];
      in.readFully(bytes);
      return bytes;
    }
  }

  void write(String name, byte[] bytes) throws IOException {
    File parent = folder().path();
    if (!parent.mkdirs() && !parent.isDirectory()) {
      throw new IOException("cannot make the folder " + parent);
    }
    for (File old : files()) {
      if (old.getName().endsWith(UNFINISHED)
          && System.currentTimeMillis() - old.lastModified() > STALE_MILLIS) {
        old.delete();
      }
    }
    File unfinished = File.createTempFile("write", UNFINISHED, parent);
    try {
      try (FileOutputStream out = new FileOutputStream(unfinished)) {
        out.write(bytes);
        out.getFD().sync();
      }
      folder().replace(unfinished, file(name));
    } finally {
      unfinished.delete();
    }
  }

  void delete(String name) throws IOException {
    if (folder != null && !file(name).delete() && file(name).exists()) {
      throw new IOException("cannot delete " + file(name));
    }
  }

  /** Keeps a damaged file for whoever wants to rescue it. */
  void setAside(String name) throws IOException {
    folder().replace(file(name), File.createTempFile(name + '-', ".damaged", folder().path()));
  }

  List<String> names() {
    List<String> names = new ArrayList<>();
    for (File file : files()) {
      if (file.getName().matches(PREFIX + "([a-z0-9_-]|%[0-9a-f]{2})+")) {
        names.add(unescape(file.getName().substring(PREFIX.length())));
      }
    }
    Collections.sort(names);
    return names;
  }

  @SuppressWarnings("JdkObsolete") // The method that takes a Charset needs API 33.
  private static String unescape(String name) {
    try {
      return URLDecoder.decode(name, UTF_8.name());
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private File[] files() {
    File[] files = folder == null ? null : folder.path().listFiles();
    return files == null ? new File[0] : files;
  }

  private File file(String name) throws IOException {
    return new File(folder().path(), name);
  }

  private SaveFolder folder() throws IOException {
    if (folder == null) {
      throw new IOException("this host has no folder to save in");
    }
    return folder;
  }
}
