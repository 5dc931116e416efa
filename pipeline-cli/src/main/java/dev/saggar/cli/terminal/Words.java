package dev.saggar.cli.terminal;

import java.util.Locale;

/** Numbers and constants as people read them, the same in every locale. */
public final class Words {
  private Words() {}

  public static String count(long count, String noun) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > 0; at -= 3) {
      digits.insert(at, ',');
    }
    return digits + " " + noun + (count == 1 ? "" : "s");
  }

  /** With one decimal. String.format would load the locale data, which a short run notices. */
  public static String tenths(double number) {
    long tenths = Math.round(number * 10);
    return tenths / 10 + "." + tenths % 10;
  }

  public static String bytes(long bytes) {
    if (bytes < 1000) {
      return bytes + " B";
    }
    String unit = bytes < 999_950 ? "kB" : bytes < 999_950_000 ? "MB" : "GB";
    double scale = unit.equals("kB") ? 1e3 : unit.equals("MB") ? 1e6 : 1e9;
    return tenths(bytes / scale) + " " + unit;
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
