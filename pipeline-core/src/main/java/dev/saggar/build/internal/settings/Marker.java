package dev.saggar.build.internal.settings;

import dev.saggar.pack.internal.Names;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What marks a file as one resolution of an asset, or as one language's version of it.
 *
 * @param text a suffix before the extension, or the name of a folder
 * @param value the file's scale, or else its locale
 */
public record Marker(String text, boolean isFolder, boolean isLocale, GivenValue value) {
  /** The name without this marker, or null if it does not have it. */
  public @Nullable String strip(String name) {
    if (isFolder) {
      int at = ("/" + name).lastIndexOf("/" + text + "/");
      return at < 0 ? null : name.substring(0, at) + name.substring(at + text.length() + 1);
    }
    String stem = Names.stem(name);
    boolean marked = stem.endsWith(text) && Names.leaf(stem).length() > text.length();
    return marked
        ? stem.substring(0, stem.length() - text.length()) + name.substring(stem.length())
        : null;
  }

  /** The index of the first marker that a name has, or else their number. */
  static int first(List<Marker> markers, String name) {
    int index = 0;
    while (index < markers.size() && markers.get(index).strip(name) == null) {
      index++;
    }
    return index;
  }

  /** The name without the marker that {@link #first} found. */
  static String strip(List<Marker> markers, int index, String name) {
    return index == markers.size() ? name : Objects.requireNonNull(markers.get(index).strip(name));
  }
}
