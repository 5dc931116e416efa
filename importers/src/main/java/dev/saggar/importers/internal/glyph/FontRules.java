package dev.saggar.importers.internal.glyph;

import dev.saggar.pipeline.Setting;
import dev.saggar.pipeline.ValueType;
import dev.saggar.pipeline.content.Data;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The settings of a font. */
public final class FontRules {
  public static final Set<String> EXTENSIONS = Set.of("otc", "otf", "ttc", "ttf");

  public static final ValueType<Double> POINTS = ValueType.number(1, 1024);

  /** The first is the size of the file's own asset. Those of a list also give labelled assets. */
  public record Sizes(List<Double> points, boolean isList) {}

  public static final Setting<Sizes> SIZE =
      of(
          "font-size",
          ValueType.of(
              "a number of points from 1 to 1024, or a list of up to 32",
              data ->
                  POINTS
                      .list(1, 32)
                      .parse(data)
                      .map(sizes -> new Sizes(sizes, data instanceof Data.Items))),
          new Sizes(List.of(32.0), false));

  public static final Setting<Integer> FACE =
      of("font-face", ValueType.integer(0, 9999), 0).inRulesOnly();

  public static final Setting<Map<String, Double>> AXES =
      of(
              "font-axes",
              tableOf(
                  ValueType.number(-32768, 32767), "a table of numbers, such as { wght = 700 }"),
              Map.of())
          .inRulesOnly();

  private static final ValueType<Integer> COLOR =
      ValueType.of(
          "a colour such as \"#402000\", or \"#80402000\" with its opacity first",
          data -> ValueType.TEXT.parse(data).flatMap(FontRules::color));

  static final Setting<List<CharacterSet>> CHARACTERS =
      of("characters", CharacterSet.TYPE.list(1, 1000), List.of());
  static final Setting<List<String>> CHARACTERS_FROM =
      of("characters-from", ValueType.TEXT.list(1, 1000), List.of());
  static final Setting<Double> OUTLINE = of("outline", ValueType.number(0, 64), 0.0);
  static final Setting<Integer> OUTLINE_COLOR = of("outline-color", COLOR, 0xff000000);
  static final Setting<List<Integer>> SHADOW =
      of("shadow", ValueType.integer(-64, 64).list(2, 2), List.of(0, 0));
  static final Setting<Integer> SHADOW_COLOR = of("shadow-color", COLOR, 0x80000000);
  static final Setting<Boolean> SMOOTHING = of("smoothing", ValueType.FLAG, true);
  static final Setting<Boolean> DISTANCE_FIELD = of("distance-field", ValueType.FLAG, false);

  /** The build's own key, which says how many pixels it takes for a point. */
  public static final Setting<Double> SCALE = Setting.of("scale", ValueType.number(0.125, 16), 1.0);

  public static final List<Setting<?>> ALL =
      List.of(
          SIZE,
          FACE,
          AXES,
          CHARACTERS,
          CHARACTERS_FROM,
          OUTLINE,
          OUTLINE_COLOR,
          SHADOW,
          SHADOW_COLOR,
          SMOOTHING,
          DISTANCE_FIELD);

  private FontRules() {}

  /** A number with no needless digits, as in a label. */
  public static String spell(double number) {
    return Double.isFinite(number)
        ? new BigDecimal(Float.toString((float) number)).stripTrailingZeros().toPlainString()
        : "" + number;
  }

  /** The straight 0xAARRGGBB of {@code #RGB}, {@code #RRGGBB} or {@code #AARRGGBB}. */
  public static Optional<Integer> color(String written) {
    if (!written.matches("#(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})")) {
      return Optional.empty();
    }
    String digits =
        written.length() == 4
            ? written.substring(1).replaceAll("\\p{XDigit}", "$0$0")
            : written.substring(1);
    return Optional.of(HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits));
  }

  /** A TOML table with values of one type. */
  public static <T> ValueType<Map<String, T>> tableOf(ValueType<T> type, String expected) {
    return ValueType.of(
        expected,
        data -> {
          if (!(data instanceof Data.Dictionary table)) {
            return Optional.empty();
          }
          Map<String, T> values = new TreeMap<>();
          table
              .members()
              .forEach(
                  (key, value) -> type.parse(value).ifPresent(parsed -> values.put(key, parsed)));
          return values.size() == table.members().size()
              ? Optional.of(Collections.unmodifiableMap(values))
              : Optional.empty();
        });
  }

  private static <T> Setting<T> of(String key, ValueType<T> type, T defaultValue) {
    return Setting.of(key, type, defaultValue).forExtensions(EXTENSIONS).yielding();
  }
}
