package dev.saggar.importers.internal.strings;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads the C expression by which a gettext file chooses a plural form for the number {@code n}.
 */
final class PluralFormula {
  private static final Pattern TOKEN = Pattern.compile("\\d{1,9}|[<>=!]=|&&|\\|\\||\\S");
  private static final int MAX_TOKENS = 400;

  /** From the loosest binding to the tightest. */
  private static final List<Map<String, LongBinaryOperator>> OPERATORS =
      List.of(
          Map.of("||", (a, b) -> bit(a != 0 || b != 0)),
          Map.of("&&", (a, b) -> bit(a != 0 && b != 0)),
          Map.of("==", (a, b) -> bit(a == b), "!=", (a, b) -> bit(a != b)),
          Map.of(
              "<",
              (a, b) -> bit(a < b),
              ">",
              (a, b) -> bit(a > b),
              "<=",
              (a, b) -> bit(a <= b),
              ">=",
              (a, b) -> bit(a >= b)),
          Map.of("+", (a, b) -> a + b, "-", (a, b) -> a - b),
          Map.of(
              "*",
              (a, b) -> a * b,
              "/",
              (a, b) -> b == 0 ? 0 : a / b,
              "%",
              (a, b) -> b == 0 ? 0 : a % b));

  private final Deque<String> tokens = new ArrayDeque<>();

  private PluralFormula() {}

  /** Empty if it is no such expression. */
  static Optional<LongUnaryOperator> parse(String expression) {
    PluralFormula parser = new PluralFormula();
    TOKEN
        .matcher(expression)
        .results()
        .limit(MAX_TOKENS + 1)
        .map(MatchResult::group)
        .forEach(parser.tokens::add);
    try {
      return parser.tokens.size() > MAX_TOKENS
          ? Optional.empty()
          : Optional.of(parser.choice()).filter(formula -> parser.tokens.isEmpty());
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  private LongUnaryOperator choice() {
    LongUnaryOperator test = binary(0);
    if (!take("?")) {
      return test;
    }
    LongUnaryOperator then = closedBy(":");
    LongUnaryOperator otherwise = choice();
    return n -> (test.applyAsLong(n) != 0 ? then : otherwise).applyAsLong(n);
  }

  private LongUnaryOperator binary(int level) {
    if (level == OPERATORS.size()) {
      return operand();
    }
    LongUnaryOperator result = binary(level + 1);
    while (!tokens.isEmpty() && OPERATORS.get(level).containsKey(tokens.getFirst())) {
      LongBinaryOperator operator =
          Objects.requireNonNull(OPERATORS.get(level).get(tokens.removeFirst()));
      LongUnaryOperator left = result;
      LongUnaryOperator right = binary(level + 1);
      result = n -> operator.applyAsLong(left.applyAsLong(n), right.applyAsLong(n));
    }
    return result;
  }

  private LongUnaryOperator operand() {
    if (take("(")) {
      return closedBy(")");
    } else if (take("!")) {
      return operand().andThen(value -> bit(value == 0));
    } else if (take("n")) {
      return n -> n;
    }
    long number = Long.parseLong(String.valueOf(tokens.pollFirst()));
    return n -> number;
  }

  private LongUnaryOperator closedBy(String end) {
    LongUnaryOperator inner = choice();
    if (!take(end)) {
      throw new IllegalArgumentException(end);
    }
    return inner;
  }

  private boolean take(String token) {
    return token.equals(tokens.peekFirst()) && tokens.remove(token);
  }

  private static long bit(boolean value) {
    return value ? 1 : 0;
  }
}
