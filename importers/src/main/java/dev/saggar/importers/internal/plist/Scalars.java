package dev.saggar.importers.internal.plist;

import dev.saggar.importers.internal.RepeatedWarnings;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.content.Data;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the numbers and dates of any encoding into values. */
final class Scalars {
  private static final Pattern DATE =
      Pattern.compile(
          "(\\d{4})(?:-(\\d\\d)(?:-(\\d\\d)"
              + "(?:[T ](\\d\\d)(?::(\\d\\d)(?::(\\d\\d)(?:\\.(\\d{1,9}))?)?)?)?)?)?"
              + " ?(Z|[+-]\\d\\d:?\\d\\d)?");

  private Scalars() {}

  static Data integer(BigInteger number, Location location, RepeatedWarnings warnings) {
    if (number.bitLength() < Long.SIZE) {
      return new Data.Int(number.longValue());
    }
    warnings.add(
        "inexact-number",
        location,
        "the integer " + number + " needs more than 64 bits with its sign, so it is kept as a real",
        "write it as a string if every digit matters");
    return new Data.Real(number.doubleValue());
  }

  /** An ISO 8601 or GNUstep date, in UTC unless it says otherwise. */
  static Optional<Data> date(String text) {
    Matcher date = DATE.matcher(text.strip());
    if (!date.matches()) {
      return Optional.empty();
    }
    String nanos = (Objects.toString(date.group(7), "") + "000000000").substring(0, 9);
    try {
      return Optional.of(
          new Data.Date(
              OffsetDateTime.of(
                      field(date, 1, 0),
                      field(date, 2, 1),
                      field(date, 3, 1),
                      field(date, 4, 0),
                      field(date, 5, 0),
                      field(date, 6, 0),
                      Integer.parseInt(nanos),
                      ZoneOffset.of(Objects.toString(date.group(8), "Z")))
                  .toInstant()));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  private static int field(Matcher date, int group, int otherwise) {
    return date.group(group) == null ? otherwise : Integer.parseInt(date.group(group));
  }
}
