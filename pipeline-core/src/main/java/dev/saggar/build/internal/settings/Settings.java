package dev.saggar.build.internal.settings;

import dev.saggar.pack.Compression;
import dev.saggar.pack.TextureFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * What the options and saggar.toml say. For a file, the last rule that sets a key wins; then the
 * options, the target, and the top of the file.
 */
public final class Settings {
  public static final String ATLAS = "atlas";
  public static final String COMPRESS = "compress";
  public static final String DITHER = "dither";
  public static final String FILTER = "filter";
  public static final String IGNORE = "ignore";
  public static final String KEEP = "keep";
  public static final String MAX_PAGE_SIZE = "max-page-size";
  public static final String MIN_PSNR = "min-psnr";
  public static final String MIPMAPS = "mipmaps";
  public static final String NINE_PATCH = "nine-patch";
  public static final String PACK = "pack";
  public static final String PADDING = "padding";
  public static final String PIVOT = "pivot";
  public static final String ROTATION = "rotation";
  public static final String SCALE = "scale";
  public static final String SCALES = "scales";
  public static final String STANDALONE = "standalone";
  public static final String TEXTURE_FORMAT = "texture-format";
  public static final String TRIM = "trim";
  public static final String WRAP = "wrap";

  /** Joins a sheet's name and a frame's, where a value is asked for the frame. */
  public static final String FRAME = "\0";

  /** The longest list of texture formats. */
  public static final int MAX_FORMATS = 4;

  private final Map<String, String> values = new HashMap<>();
  private final List<Rule> rules = new ArrayList<>();
  private final List<Marker> markers = new ArrayList<>();
  private final Map<String, Budget> budgets = new HashMap<>();
  private final Map<String, List<Style>> styles = new ConcurrentHashMap<>();
  private final int maxPageSize;

  /** Later layers beat earlier ones. */
  Settings(List<Layer> layers) {
    for (Layer layer : layers) {
      values.putAll(layer.values());
      rules.addAll(layer.rules());
      markers.addAll(0, layer.markers());
      budgets.putAll(layer.budgets());
    }
    maxPageSize = Integer.parseInt(values.getOrDefault(MAX_PAGE_SIZE, "2048"));
  }

  /** The one atlas for all loose pictures, if there is one. */
  public Optional<String> looseAtlas() {
    return Optional.ofNullable(values.get(ATLAS));
  }

  public int maxPageSize() {
    return maxPageSize;
  }

  /** Whether the page size was chosen, and so may stand for a GPU's limit. */
  public boolean limitsPages() {
    return values.containsKey(MAX_PAGE_SIZE);
  }

  public List<Rule> rules() {
    return rules;
  }

  /** Whether a pattern matches a file by its own name or by its asset's. */
  public boolean matches(Glob glob, String file) {
    return glob.matches(file) || (isMarked(file) && glob.matches(plainName(file)));
  }

  /** Whether a file has the marker of a variant. */
  public boolean isMarked(String file) {
    return rank(file) < markers.size();
  }

  public Compression compression() {
    return Compression.valueOf(values.getOrDefault(COMPRESS, "none").toUpperCase(Locale.ROOT));
  }

  public Optional<Budget> budget(String pack) {
    return Optional.ofNullable(budgets.get(pack));
  }

  /** Whether making the packs can give a diagnostic, so that a check has to make them too. */
  public boolean judgesPacks() {
    return !budgets.isEmpty() || values.containsKey(TEXTURE_FORMAT) || anyRuleSets(TEXTURE_FORMAT);
  }

  /** The scales to resample to; none if pictures keep the ones that they were drawn at. */
  public List<Float> scales() {
    return values.containsKey(SCALES) ? numbers(values.get(SCALES)) : List.of();
  }

  /** Whether a point can be anything but a pixel. */
  public boolean declaresScales() {
    return !markers.isEmpty()
        || values.containsKey(SCALES)
        || values.containsKey(SCALE)
        || anyRuleSets(SCALE);
  }

  /** A file's pixels to a point. */
  public float scale(String file) {
    return Float.parseFloat(value(file, SCALE).orElse("1"));
  }

  /** The name that a file's asset goes by: its own, without the marker of a variant. */
  public String plainName(String file) {
    int rank = rank(file);
    return rank < markers.size() ? Objects.requireNonNull(markers.get(rank).strip(file)) : file;
  }

  /** Of two files for one asset at one scale, the lower rank is used. Unmarked files come last. */
  public int rank(String file) {
    int rank = 0;
    while (rank < markers.size() && markers.get(rank).strip(file) == null) {
      rank++;
    }
    return rank;
  }

  /** A picture's style for each of its texture formats, in order of preference. */
  public List<Style> styles(String picture) {
    String key = rules.isEmpty() ? "" : picture;
    List<Style> known = styles.get(key);
    if (known == null) {
      known = new ArrayList<>();
      for (String word : value(picture, TEXTURE_FORMAT).orElse("rgba8").split(",", -1)) {
        TextureFormat format =
            TextureFormat.valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
        known.add(new Style(format, name -> value(picture, name)));
      }
      styles.put(key, known);
    }
    return known;
  }

  /**
   * A rule for an asset holds for each of its variants, so a file also matches by its plain name.
   */
  public Optional<String> value(String subject, String key) {
    int split = subject.indexOf(FRAME);
    String file = split < 0 ? subject : subject.substring(0, split);
    String frame = split < 0 ? "" : "/" + subject.substring(split + 1);
    int rank = rank(file);
    if (rank < markers.size() && key.equals(SCALE)) {
      return Optional.of(String.valueOf(markers.get(rank).scale()));
    }
    for (int i = rules.size() - 1; i >= 0; i--) {
      Rule rule = rules.get(i);
      String value = rule.values().get(key);
      if (value != null
          && (rule.matches(file + frame)
              || (rank < markers.size() && rule.matches(plainName(file) + frame)))) {
        return Optional.of(value);
      }
    }
    return Optional.ofNullable(key.equals(ATLAS) ? null : values.get(key));
  }

  public boolean flag(String file, String key, boolean otherwise) {
    Optional<String> value = value(file, key);
    return value.isPresent() ? Boolean.parseBoolean(value.get()) : otherwise;
  }

  /** The numbers of a value that is a list. */
  public static List<Float> numbers(String value) {
    return Stream.of(value.split(",", -1)).map(Float::valueOf).toList();
  }

  private boolean anyRuleSets(String key) {
    for (Rule rule : rules) {
      if (rule.values().containsKey(key)) {
        return true;
      }
    }
    return false;
  }
}
