package dev.saggar.cli.terminal;

import java.util.Locale;

/** Numbers and constants as people read them, the same in every locale. */
public final class Words {
  private Words() {}

  public static String count(long count, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
  }

  public static String bytes(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    String unit = bytes < 999_950 ? "kB" : bytes < 999_950_000 ? "MB" : "GB";
    double scale = unit.equals("kB") ? 1e3 : unit.equals("MB") ? 1e6 : 1e9;
    return String.format(Locale.ROOT, "%.1f %s", bytes / scale, unit);
  }

  public static String size(int width, int height) {
    return width + "x" + height;
  }

  /** A number with no needless fraction. */
  public static String number(float number) {
    return number == (long) number ? Long.toString((long) number) : Float.toString(number);
  }

  /** A constant as flags and JSON spell it: {@code RIGHT_DOWN} is {@code right-down}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
