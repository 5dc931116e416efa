package dev.saggar.build.internal.settings;

import dev.saggar.build.BuildOptions;
import dev.saggar.build.internal.link.PackFolder;
import dev.saggar.pack.TextureFormat;
import dev.saggar.pack.internal.Names;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** The keys that take plain values: where each may stand, and what it accepts. */
final class Keys {
  /** Those that only the top of the file and a target have. */
  static final List<String> FOR_BUILDS =
      List.of(Settings.COMPRESS, Settings.MAX_PAGE_SIZE, Settings.SCALES);

  /** Those that only a rule has. */
  static final List<String> FOR_FILES =
      List.of(
          Settings.IGNORE,
          Settings.KEEP,
          Settings.NINE_PATCH,
          Settings.PACK,
          Settings.STANDALONE,
          Settings.WRAP);

  /** Those of a rule that can also stand outside one, for every file. */
  static final List<String> FOR_BOTH =
      List.of(
          Settings.ATLAS,
          Settings.DITHER,
          Settings.FILTER,
          Settings.MIN_PSNR,
          Settings.MIPMAPS,
          Settings.PADDING,
          Settings.PIVOT,
          Settings.ROTATION,
          Settings.SCALE,
          Settings.TEXTURE_FORMAT,
          Settings.TRIM);

  private static final double LEAST_SCALE = 0.125;
  private static final double MOST_SCALE = 16;
  private static final int MOST_SCALES = 8;
  private static final int MOST_MIPMAPS = 6;
  private static final String SCALE_RANGE = "from 0.125 to 16";

  private Keys() {}

  /** The valid values that a table has for some keys, as text. Commas join a list's items. */
  static Map<String, String> read(SettingsTable table, Collection<String> keys) {
    Map<String, String> values = new HashMap<>();
    for (String key : keys) {
      Object value = read(table, key);
      if (value != null) {
        values.put(
            key,
            SettingsTable.items(value).stream()
                .map(String::valueOf)
                .collect(Collectors.joining(",")));
      }
    }
    return values;
  }

  private static @Nullable Object read(SettingsTable table, String key) {
    return switch (key) {
      case Settings.ATLAS -> table.string(key);
      case Settings.DITHER,
          Settings.IGNORE,
          Settings.KEEP,
          Settings.ROTATION,
          Settings.STANDALONE,
          Settings.TRIM ->
          table.value(key, Boolean.class::isInstance, "true or false, without quotes");
      case Settings.COMPRESS -> table.word(key, List.of("none", "deflate", "zstd"));
      case Settings.FILTER -> table.word(key, List.of("nearest", "linear", "any"));
      case Settings.WRAP -> table.word(key, List.of("clamp", "repeat", "mirror"));
      case Settings.MAX_PAGE_SIZE ->
          whole(table, key, BuildOptions.MIN_PAGE_SIZE, BuildOptions.MAX_PAGE_SIZE);
      case Settings.PADDING -> whole(table, key, 0, 64);
      case Settings.MIPMAPS ->
          table.value(
              key,
              value -> value instanceof Boolean || isWhole(value, 0, MOST_MIPMAPS),
              "true, false, or a number of levels up to " + MOST_MIPMAPS);
      case Settings.MIN_PSNR ->
          table.value(key, value -> isNumber(value, 0, 100), "a number of decibels from 0 to 100");
      case Settings.SCALE -> table.value(key, Keys::isScale, "a number " + SCALE_RANGE);
      case Settings.SCALES ->
          table.list(
              key,
              1,
              MOST_SCALES,
              Keys::isScale,
              "a list of up to " + MOST_SCALES + " numbers " + SCALE_RANGE + ", such as [1, 2]");
      case Settings.PIVOT ->
          table.list(
              key,
              2,
              2,
              value -> isNumber(value, -100, 100),
              "two fractions from the top left, such as [0.5, 1] for the middle of the bottom");
      case Settings.NINE_PATCH ->
          table.list(
              key,
              4,
              4,
              value -> isNumber(value, 0, BuildOptions.MAX_PAGE_SIZE),
              "the left, top, right and bottom borders, such as [8, 8, 8, 8]");
      case Settings.PACK ->
          table.value(
              key,
              value -> value instanceof String name && name.matches(PackFolder.NAME_PATTERN),
              "a name of small letters, digits, - and _, with no extension");
      case Settings.TEXTURE_FORMAT -> {
        List<String> words =
            Stream.of(TextureFormat.values()).map(TextureFormat::toString).toList();
        yield table.list(
            key,
            1,
            Settings.MAX_FORMATS,
            words::contains,
            Names.quoted(words, " or ")
                + ", or a list of up to "
                + Settings.MAX_FORMATS
                + " of them");
      }
      default ->
          table.value(
              key,
              value -> !(value instanceof TomlArray || value instanceof TomlTable),
              "a single value");
    };
  }

  private static @Nullable Object whole(SettingsTable table, String key, int least, int most) {
    return table.value(
        key, value -> isWhole(value, least, most), "a whole number from " + least + " to " + most);
  }

  private static boolean isScale(Object value) {
    return isNumber(value, LEAST_SCALE, MOST_SCALE);
  }

  private static boolean isWhole(Object value, int least, int most) {
    return value instanceof Long && isNumber(value, least, most);
  }

  private static boolean isNumber(Object value, double least, double most) {
    return value instanceof Number number
        && number.doubleValue() >= least
        && number.doubleValue() <= most;
  }
}
