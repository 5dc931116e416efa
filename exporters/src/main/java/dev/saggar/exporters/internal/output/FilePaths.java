package dev.saggar.exporters.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pack.Entry;
import dev.saggar.pipeline.AssetPaths;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells the paths of exported files. */
public final class FilePaths {
  /** What some system, a URL, or a line of a font or an atlas would take for more than a name. */
  private static final Pattern UNSAFE =
      Pattern.compile("[\\p{Cc}\\\\:*?\"<>|#%{}=]|(?<=^|/)[. ]|[. ](?=$|/)");

  /** Leaves room for a scale and an extension in the 255 bytes that a name may have. */
  private static final int LONGEST_PART = 50;

  private FilePaths() {}

  /**
   * The path, without an extension, for a file that is made of an asset: {@code body-24} for {@code
   * body.ttf#24}.
   */
  public static String stemOf(Entry entry) {
    String file = fileOf(entry);
    String label =
        entry
            .name()
            .substring(Math.min(file.length() + 1, entry.name().length()))
            .replace('/', '-');
    String stem = entry.sources().get(0).endsWith("/") ? file : AssetPaths.stem(file);
    return safe(stem.isEmpty() || label.isEmpty() ? stem + label : stem + "-" + label);
  }

  /** An asset's name without its label. A file's own name may have a # too. */
  public static String fileOf(Entry entry) {
    String source = entry.sources().get(0);
    int at = -1;
    for (long left = source.chars().filter(c -> c == '#').count(); left >= 0; left--) {
      at = entry.name().indexOf('#', at + 1);
      if (at < 0) {
        return entry.name();
      }
    }
    return entry.name().substring(0, at);
  }

  public static String safe(String path) {
    return Stream.of(UNSAFE.matcher(path).replaceAll("_").split("/", -1))
        .map(
            part ->
                part.isEmpty()
                    ? "_"
                    : part.getBytes(UTF_8).length <= 4 * LONGEST_PART
                        ? part
                        : part.substring(0, part.offsetByCodePoints(0, LONGEST_PART)))
        .collect(Collectors.joining("/"));
  }

  /** How one file names another. */
  public static String relative(String from, String to) {
    String folder = AssetPaths.folder(from);
    StringBuilder up = new StringBuilder();
    while (!folder.isEmpty() && !to.startsWith(folder + "/")) {
      folder = AssetPaths.folder(folder);
      up.append("../");
    }
    return up + to.substring(folder.isEmpty() ? 0 : folder.length() + 1);
  }

  /** A path as a relative URL. Pixi looks for {@code @} in one. */
  public static String url(String path) {
    return URLEncoder.encode(path, UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/")
        .replace("%40", "@");
  }
}
