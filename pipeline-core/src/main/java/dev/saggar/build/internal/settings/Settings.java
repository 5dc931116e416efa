package dev.saggar.build.internal.settings;

import dev.saggar.pack.Compression;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pack.internal.Locales;
import dev.saggar.pipeline.Bitmap;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.ValueType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What the options and saggar.toml say. For a file, the last rule that sets a key wins; then the
 * options, the target, and the top of the file.
 */
public final class Settings {
  public static final int LATEST_EDITION = 2;
  public static final int MIN_PAGE_SIZE = 16;

  /** The pack that every build writes. */
  public static final String MAIN_PACK = "main";

  /** What may name a pack: it becomes a file's name on every system. */
  public static final String PACK_PATTERN = FileLayout.PACK_NAME;

  private static final ValueType<Float> SCALE_TYPE =
      ValueType.number(0.125, 16).map(Double::floatValue);

  public static final Setting<Integer> EDITION =
      Setting.of(
          "edition",
          ValueType.integer(1, LATEST_EDITION)
              .expecting(
                  "a whole number from 1 to "
                      + LATEST_EDITION
                      + "; a later edition needs a later Saggar"),
          1);
  public static final Setting<Compression> COMPRESS =
      Setting.of("compress", ValueType.choice(Compression.class), Compression.NONE);
  public static final Setting<Integer> MAX_PAGE_SIZE =
      Setting.of("max-page-size", ValueType.integer(MIN_PAGE_SIZE, Bitmap.MAX_SIDE), 2048);
  private static final Setting<List<Float>> SCALES =
      Setting.of(
          "scales",
          SCALE_TYPE
              .list(1, 8)
              .expecting("a list of up to 8 numbers from 0.125 to 16, such as [1, 2]"),
          List.of());

  public static final Setting<Optional<String>> ATLAS = Setting.optional("atlas", ValueType.TEXT);
  public static final Setting<Float> SCALE = Setting.of("scale", SCALE_TYPE, 1f);
  static final Setting<String> LOCALE = Setting.of("locale", ValueType.LOCALE, "");
  public static final Setting<Boolean> IGNORE =
      Setting.of("ignore", ValueType.FLAG, false).inRulesOnly();
  public static final Setting<Boolean> KEEP =
      Setting.of("keep", ValueType.FLAG, false).inRulesOnly();
  public static final Setting<Boolean> RAW =
      Setting.of("raw", ValueType.FLAG, false).inRulesOnly().yielding();
  public static final Setting<String> PACK =
      Setting.of(
              "pack",
              ValueType.TEXT
                  .filter(name -> name.matches(PACK_PATTERN))
                  .expecting("a name of small letters, digits, - and _, with no extension"),
              MAIN_PACK)
          .inRulesOnly();

  public static final Setting<Boolean> COMPRESS_RAW =
      Setting.of("compress-raw", ValueType.FLAG, false).yielding();
  private static final Setting<Boolean> COMPRESS_INDEX =
      Setting.of("compress-index", ValueType.FLAG, false);
  static final Setting<Boolean> SHARE_ART = Setting.of("share-art", ValueType.FLAG, false);
  private static final Setting<Boolean> ALLOW_LOSSES =
      Setting.of("allow-losses", ValueType.FLAG, false);

  /** Those that are true from edition 2 on, unless they are given. */
  private static final List<Setting<?>> FROM_EDITION_2 =
      List.of(COMPRESS_RAW, COMPRESS_INDEX, SHARE_ART, Style.TRADE_QUALITY);

  /** Those that only the top of the file and a target have. */
  static final List<Setting<?>> FOR_BUILDS =
      List.of(EDITION, COMPRESS, COMPRESS_INDEX, SHARE_ART, MAX_PAGE_SIZE, SCALES, ALLOW_LOSSES);

  /** With {@link Style#SETTINGS}, those of a rule that no stage declares. */
  static final List<Setting<?>> FOR_FILES =
      List.of(ATLAS, SCALE, IGNORE, KEEP, RAW, COMPRESS_RAW, PACK);

  private final Map<String, GivenValue> values = new HashMap<>();
  private final List<Rule> rules = new ArrayList<>();
  private final List<Marker> markers = new ArrayList<>();
  private final List<Marker> locales = new ArrayList<>();
  private final Map<String, Budget> budgets = new HashMap<>();
  private final Map<String, List<Style>> styles = new ConcurrentHashMap<>();
  private final int maxPageSize;

  /** Later layers beat earlier ones. */
  Settings(List<Layer> layers) {
    for (Layer layer : layers) {
      values.putAll(layer.values());
      rules.addAll(layer.rules());
      List<Marker> own = new ArrayList<>();
      layer.variants().values().forEach(own::addAll);
      locales.addAll(0, own.stream().filter(Marker::isLocale).toList());
      own.removeIf(Marker::isLocale);
      markers.addAll(0, own);
      if (layer.budgets().containsKey(Budget.EVERY_PACK)) {
        budgets.clear();
      }
      budgets.putAll(layer.budgets());
    }
    if (get(EDITION) >= 2) {
      for (Setting<?> setting : FROM_EDITION_2) {
        values.putIfAbsent(setting.key(), new GivenValue(true, Location.of(".")));
      }
    }
    maxPageSize = get(MAX_PAGE_SIZE);
  }

  public int edition() {
    return get(EDITION);
  }

  /** The one atlas for all loose pictures, if there is one. */
  public Optional<String> looseAtlas() {
    return get(ATLAS);
  }

  public int maxPageSize() {
    return maxPageSize;
  }

  /** Whether the page size was chosen, and so may stand for a GPU's limit. */
  public boolean limitsPages() {
    return values.containsKey(MAX_PAGE_SIZE.key());
  }

  public List<Rule> rules() {
    return rules;
  }

  public Compression compression() {
    return get(COMPRESS);
  }

  public Compression indexCompression() {
    return get(COMPRESS_INDEX) ? compression() : Compression.NONE;
  }

  /** Whether art that a rule sends to a pack is stored there alone. */
  public boolean sharesArt() {
    return get(SHARE_ART) && isGivenAnywhere(PACK);
  }

  /** Whether what an export's engine cannot express is a note, and no warning. */
  public boolean allowsLosses() {
    return get(ALLOW_LOSSES);
  }

  /** Whether some rule sends assets to a pack of this name. */
  public boolean namesPack(String name) {
    return rules.stream()
        .map(rule -> rule.values().get(PACK.key()))
        .anyMatch(value -> value != null && value.as(PACK).equals(name));
  }

  public Optional<Budget> budget(String pack) {
    return Optional.ofNullable(budgets.getOrDefault(pack, budgets.get(Budget.EVERY_PACK)));
  }

  /** Whether making the packs can give a diagnostic, so that a check has to make them too. */
  public boolean judgesPacks() {
    return !budgets.isEmpty() || isGivenAnywhere(Style.TEXTURE_FORMAT);
  }

  /** The scales to resample to; none if pictures keep the ones that they were drawn at. */
  public List<Float> scales() {
    return get(SCALES);
  }

  /** Whether a point can be anything but a pixel, or an asset can have several files. */
  public boolean declaresVariants() {
    return !markers.isEmpty()
        || !locales.isEmpty()
        || isGivenAnywhere(SCALES)
        || isGivenAnywhere(SCALE);
  }

  /** Whether a file has the marker of a scale. */
  public boolean isMarked(String file) {
    return rank(file) < markers.size();
  }

  /**
   * The name that a file's asset goes by: its own without the markers of variants, and in its
   * language's folder if it has one.
   */
  public String plainName(String file) {
    Marks marks = marks(file);
    return marks.locale() == locales.size()
        ? marks.name()
        : Locales.localize(localeOf(file), marks.name());
  }

  public Subject plain(Subject subject) {
    return subject.withFile(plainName(subject.file()));
  }

  /** The asset that this is a variant of, for any scale and language. */
  public Subject neutral(Subject subject) {
    return subject.withFile(marks(subject.file()).name());
  }

  /** The language that a file is marked for, or empty. */
  public String localeOf(String file) {
    int locale = localeRank(file);
    return locale == locales.size() ? "" : locales.get(locale).value().as(LOCALE);
  }

  /** The place of a file's language among the declared ones. Unmarked files come last. */
  public int localeRank(String file) {
    return marks(file).locale();
  }

  /** Of two files for one asset at one scale, the lower rank is used. Unmarked files come last. */
  public int rank(String file) {
    return marks(file).scale();
  }

  /** A name without its markers, and the rank of each. Two suffixes may stand in either order. */
  private record Marks(String name, int scale, int locale) {}

  private Marks marks(String file) {
    String name = locales.isEmpty() ? file : Locales.neutral(file);
    int locale = Marker.first(locales, name);
    name = Marker.strip(locales, locale, name);
    int scale = Marker.first(markers, name);
    name = Marker.strip(markers, scale, name);
    if (locale == locales.size()) {
      locale = Marker.first(locales, name);
      name = Marker.strip(locales, locale, name);
    }
    return new Marks(name, scale, locale);
  }

  /** Whether some file has a marker. */
  boolean marksAny(Marker marker, List<String> files) {
    List<Marker> others = marker.isLocale() ? markers : locales;
    return files.stream()
        .anyMatch(
            file ->
                marker.strip(file) != null
                    || marker.strip(Marker.strip(others, Marker.first(others, file), file))
                        != null);
  }

  /** A picture's style for each of its texture formats, in order of preference. */
  public List<Style> styles(String picture) {
    String key = rules.isEmpty() ? "" : picture;
    List<Style> known = styles.get(key);
    if (known == null) {
      known = new ArrayList<>();
      for (TextureFormat format : get(picture, Style.TEXTURE_FORMAT)) {
        known.add(new Style(format, this, picture));
      }
      styles.put(key, known);
    }
    return known;
  }

  /**
   * A rule for an asset holds for each of its variants, so a file also matches by its plain name.
   */
  public boolean matches(Glob glob, Subject subject) {
    return subject.isMatchedBy(glob)
        || (isMarked(subject.file()) && plain(subject).isMatchedBy(glob))
        || (!locales.isEmpty()
            && (neutral(subject).isMatchedBy(glob) || plain(subject).isMatchedBy(glob)));
  }

  /** Whether a pattern matches a file, or {@linkplain Glob#leadsInto leads into} it. */
  public boolean reaches(Glob glob, String file, boolean frames) {
    return matches(glob, Subject.of(file))
        || glob.leadsInto(file, frames)
        || glob.leadsInto(marks(file).name(), frames);
  }

  public <T> T get(String file, Setting<T> setting) {
    return get(Subject.of(file), setting);
  }

  public <T> T get(Subject subject, Setting<T> setting) {
    GivenValue value = given(subject, setting.key());
    return value == null ? setting.defaultValue() : value.as(setting);
  }

  /** What is said for a subject under a key, if anything is. */
  public @Nullable GivenValue given(Subject subject, String key) {
    if (key.equals(SCALE.key()) && isMarked(subject.file())) {
      return markers.get(rank(subject.file())).value();
    }
    for (int i = rules.size() - 1; i >= 0; i--) {
      GivenValue value = rules.get(i).values().get(key);
      if (value != null && matches(rules.get(i), subject)) {
        return value;
      }
    }
    // Outside a rule, that key is for loose pictures only.
    return key.equals(ATLAS.key()) ? null : values.get(key);
  }

  public boolean isGivenAnywhere(Setting<?> setting) {
    for (Rule rule : rules) {
      if (rule.sets(setting)) {
        return true;
      }
    }
    return values.containsKey(setting.key());
  }

  private boolean matches(Rule rule, Subject subject) {
    for (Glob glob : rule.globs()) {
      if (matches(glob, subject)) {
        return true;
      }
    }
    return false;
  }

  private <T> T get(Setting<T> setting) {
    GivenValue value = values.get(setting.key());
    return value == null ? setting.defaultValue() : value.as(setting);
  }
}
