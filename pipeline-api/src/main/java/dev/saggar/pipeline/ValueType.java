package dev.saggar.pipeline;

import dev.saggar.pack.internal.Names;
import dev.saggar.pipeline.content.Data;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The values that a {@link Setting} accepts, and what they become.
 *
 * @param <T> the value in Java, which must be immutable
 */
public final class ValueType<T> {
  /** True or false. */
  public static final ValueType<Boolean> FLAG =
      of(
          "true or false, without quotes",
          data -> data instanceof Data.Bool flag ? Optional.of(flag.value()) : Optional.empty());

  /** Text that is not blank. */
  public static final ValueType<String> TEXT =
      of(
          "text in double quotes",
          data ->
              data instanceof Data.Text text && !text.value().isBlank()
                  ? Optional.of(text.value())
                  : Optional.empty());

  /**
   * A language with perhaps a script and a region, as a tag in its usual spelling: {@code pt_br}
   * gives {@code pt-BR}.
   */
  public static final ValueType<String> LOCALE =
      of(
          "a language's code, such as \"de\", \"ja\", \"pt-BR\" or \"zh-Hant\"",
          data -> TEXT.parse(data).flatMap(ValueType::languageTag));

  private final String expected;
  private final Function<Data, Optional<T>> parser;

  private ValueType(String expected, Function<Data, Optional<T>> parser) {
    this.expected = expected;
    this.parser = parser;
  }

  /**
   * Any other type.
   *
   * @param expected ends the hint "it must be"
   * @param parser gives nothing for a value that is wrong. A TOML table is a dictionary, and a date
   *     is text
   */
  public static <T> ValueType<T> of(String expected, Function<Data, Optional<T>> parser) {
    return new ValueType<>(expected, parser);
  }

  /** A whole number within a range, both ends included. */
  public static ValueType<Integer> integer(int least, int most) {
    return of(
        "a whole number from " + least + " to " + most,
        data ->
            data instanceof Data.Int whole && whole.value() >= least && whole.value() <= most
                ? Optional.of((int) whole.value())
                : Optional.empty());
  }

  /** A number within a range, both ends included. */
  public static ValueType<Double> number(double least, double most) {
    return of(
        "a number from " + spell(least) + " to " + spell(most),
        data -> {
          double number =
              data instanceof Data.Int whole
                  ? (double) whole.value()
                  : data instanceof Data.Real real ? real.value() : Double.NaN;
          return number >= least && number <= most ? Optional.of(number) : Optional.empty();
        });
  }

  /** One of an enum's constants, written in lower case and with hyphens for underscores. */
  public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
    Map<String, E> words = new LinkedHashMap<>();
    for (E constant : type.getEnumConstants()) {
      words.put(constant.name().toLowerCase(Locale.ROOT).replace('_', '-'), constant);
    }
    return of(
        Names.quoted(List.copyOf(words.keySet()), " or "),
        data -> TEXT.parse(data).map(words::get));
  }

  /** From {@code least} to {@code most} values of this type. One alone needs no brackets. */
  public ValueType<List<T>> list(int least, int most) {
    String count = least == most ? "" + most : least <= 1 ? "up to " + most : least + " to " + most;
    return of(
        least <= 1
            ? expected + ", or a list of " + count + " of them"
            : "a list of " + count + " values, each " + expected,
        data -> {
          List<Data> items = data instanceof Data.Items list ? list.values() : List.of(data);
          List<T> values = new ArrayList<>();
          for (Data item : items) {
            parse(item).ifPresent(values::add);
          }
          return values.size() == items.size() && items.size() >= least && items.size() <= most
              ? Optional.of(List.copyOf(values))
              : Optional.empty();
        });
  }

  /** The same values, turned into something else. */
  public <R> ValueType<R> map(Function<T, R> convert) {
    return of(expected, data -> parse(data).map(convert));
  }

  /** Only those of the values that pass a test. Say which with {@link #expecting}. */
  public ValueType<T> filter(Predicate<T> valid) {
    return of(expected, data -> parse(data).filter(valid));
  }

  /** The same type, with other words to end the hint "it must be". */
  public ValueType<T> expecting(String words) {
    return of(words, parser);
  }

  /** The words that end the hint "it must be". */
  public String expected() {
    return expected;
  }

  /** The value, or nothing if it is wrong. */
  public Optional<T> parse(Data data) {
    return parser.apply(data);
  }

  private static String spell(double number) {
    return number == Math.rint(number) ? String.valueOf((long) number) : String.valueOf(number);
  }

  private static Optional<String> languageTag(String written) {
    String tag = written.strip().replace('_', '-');
    Locale locale = Locale.forLanguageTag(tag);
    // People write countries for languages, such as jp and cn.
    boolean valid =
        tag.matches("[A-Za-z]{2,3}(-[A-Za-z]{4})?(-([A-Za-z]{2}|[0-9]{3}))?")
            && (locale.getLanguage().length() == 3
                || List.of(Locale.getISOLanguages()).contains(locale.getLanguage()));
    return valid ? Optional.of(locale.toLanguageTag()) : Optional.empty();
  }
}
