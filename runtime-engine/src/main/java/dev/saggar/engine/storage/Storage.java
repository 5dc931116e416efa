package dev.saggar.engine.storage;

import dev.saggar.engine.services.SaveFolder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a game keeps between runs: values by key, and whole files. A write replaces what was there
 * in one step, so a kill or a full disk leaves the old data or the new. Writing waits for the disk,
 * so do it at a pause and not in each frame. It belongs to the game thread.
 *
 * <pre>{@code
 * storage.putInt("best", Math.max(score, storage.getInt("best", 0)));
 * storage.save();
 * }</pre>
 */
public final class Storage {
  private static final String VALUES = "values";

  private final Shelf shelf;
  private @Nullable Map<String, Object> values;

  /** Why the values' file is there but was not read. It must then not be written over. */
  private @Nullable IOException unread;

  private boolean changed;

  /** For hosts. A game gets one from its {@code GameContext}. With no folder, each write fails. */
  public Storage(@Nullable SaveFolder folder) {
    shelf = new Shelf(folder);
  }

  /** Whether a key has a value. */
  public boolean has(String key) {
    return values().containsKey(key);
  }

  /** A key's flag, or the fallback if it has none. */
  public boolean getBoolean(String key, boolean fallback) {
    return values().get(key) instanceof Boolean value ? value : fallback;
  }

  /** A key's whole number, or the fallback if it has none that an {@code int} holds. */
  public int getInt(String key, int fallback) {
    long value = getLong(key, fallback);
    return value == (int) value ? (int) value : fallback;
  }

  /** A key's whole number, or the fallback if it has none. */
  public long getLong(String key, long fallback) {
    return values().get(key) instanceof Long value ? value : fallback;
  }

  /** A key's number of any kind, or the fallback if it has none. */
  public float getFloat(String key, float fallback) {
    return values().get(key) instanceof Number value ? value.floatValue() : fallback;
  }

  /** A key's text, or the fallback if it has none. */
  public String getString(String key, String fallback) {
    return values().get(key) instanceof String value ? value : fallback;
  }

  /** Sets a key, in memory until the next {@link #save}. */
  public void putBoolean(String key, boolean value) {
    put(key, value);
  }

  /** As {@link #putBoolean}. */
  public void putInt(String key, int value) {
    put(key, (long) value);
  }

  /** As {@link #putBoolean}. */
  public void putLong(String key, long value) {
    put(key, value);
  }

  /** As {@link #putBoolean}. */
  public void putFloat(String key, float value) {
    put(key, value);
  }

  /** As {@link #putBoolean}. */
  public void putString(String key, String value) {
    put(key, value);
  }

  /** Takes a key's value away. */
  public void remove(String key) {
    changed |= values().remove(key) != null;
  }

  /**
   * Writes the values, if any has changed. The engine also tries to whenever the game pauses or
   * ends.
   *
   * @throws IOException if they cannot be written. They stay in memory, and the last that were
   *     saved stay on the disk
   */
  public void save() throws IOException {
    if (changed && unread != null) {
      throw new IOException("the saved values are left alone: " + unread.getMessage(), unread);
    } else if (changed) {
      shelf.write(VALUES, ValuesFile.encode(values()));
      changed = false;
    }
  }

  /**
   * A file's bytes, or null if there is none. Its name is any text of up to 64 bytes in UTF-8, and
   * is no path.
   *
   * @throws IOException if it is there and cannot be read
   */
  public byte @Nullable [] readFile(String name) throws IOException {
    return shelf.read(Shelf.fileFor(name));
  }

  /**
   * Writes a whole file at once.
   *
   * @throws IOException if that fails, which leaves any old one as it was
   */
  public void writeFile(String name, byte[] bytes) throws IOException {
    shelf.write(Shelf.fileFor(name), bytes);
  }

  /** Deletes a file, if there is one. */
  public void deleteFile(String name) throws IOException {
    shelf.delete(Shelf.fileFor(name));
  }

  /** The files' names, sorted. */
  public List<String> fileNames() {
    return shelf.names();
  }

  private void put(String key, Object value) {
    changed |= !value.equals(values().put(key, value));
  }

  private Map<String, Object> values() {
    if (values == null) {
      values = new TreeMap<>();
      try {
        byte[] file = shelf.read(VALUES);
        if (file != null && !ValuesFile.decode(file, values)) {
          shelf.setAside(VALUES);
        }
      } catch (IOException e) {
        unread = e;
      }
    }
    return values;
  }
}
