package dev.saggar.build.internal.settings;

import dev.saggar.pack.Compression;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the options and saggar.toml say. Of the rules that set a key for a file, the last wins. */
public final class Settings {
  public static final String ATLAS = "atlas";
  public static final String IGNORE = "ignore";
  public static final String KEEP = "keep";
  public static final String PACK = "pack";
  public static final String STANDALONE = "standalone";
  public static final String TRIM = "trim";

  static final Settings DEFAULT = new Settings(null, 2048, Compression.NONE, List.of());

  private final @Nullable String looseAtlas;
  private final int maxPageSize;
  private final Compression compression;
  private final List<Rule> rules;

  private Settings(
      @Nullable String looseAtlas, int maxPageSize, Compression compression, List<Rule> rules) {
    this.looseAtlas = looseAtlas;
    this.maxPageSize = maxPageSize;
    this.compression = compression;
    this.rules = rules;
  }

  /** These settings, with each value that is not null in place of its own. */
  public Settings overriddenBy(
      @Nullable String atlas, @Nullable Integer pageSize, @Nullable Compression compress) {
    return new Settings(
        atlas == null ? looseAtlas : atlas,
        pageSize == null ? maxPageSize : pageSize,
        compress == null ? compression : compress,
        rules);
  }

  Settings withRules(List<Rule> rules) {
    return new Settings(looseAtlas, maxPageSize, compression, List.copyOf(rules));
  }

  /** The one atlas for all loose pictures, if there is one. */
  public Optional<String> looseAtlas() {
    return Optional.ofNullable(looseAtlas);
  }

  public int maxPageSize() {
    return maxPageSize;
  }

  public Compression compression() {
    return compression;
  }

  public Optional<String> value(String file, String key) {
    for (int i = rules.size() - 1; i >= 0; i--) {
      String value = rules.get(i).values().get(key);
      if (value != null && rules.get(i).matches(file)) {
        return Optional.of(value);
      }
    }
    return Optional.empty();
  }

  public boolean flag(String file, String key, boolean otherwise) {
    return value(file, key).map(Boolean::parseBoolean).orElse(otherwise);
  }
}
