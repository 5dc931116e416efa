package dev.saggar.importers.internal;

import java.util.regex.Pattern;

/** Reads numbers as files spell them. Java's own parser also takes hexadecimal and suffixes. */
public final class Decimals {
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

  private Decimals() {}

  /** The number, which may have blanks around it; or NaN if the text is no number. */
  public static double parse(String text) {
    String number = text.strip();
    return DECIMAL.matcher(number).matches() ? Double.parseDouble(number) : Double.NaN;
  }
}
