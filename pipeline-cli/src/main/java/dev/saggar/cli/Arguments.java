package dev.saggar.cli;

import dev.saggar.build.UsageException;
import dev.saggar.pipeline.internal.text.EnumWords;
import dev.saggar.pipeline.internal.text.Words;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import picocli.CommandLine.ParseResult;

/** A parsed command line. A value of the wrong kind throws {@link UsageException}. */
final class Arguments {
  static final String EDITION = "--edition";
  static final String JSON = "--json";
  static final String OUTPUT = "--output";
  static final String PLUGIN = "--plugin";
  static final String VARIANT = "--variant";

  private final ParseResult parsed;

  Arguments(ParseResult parsed) {
    this.parsed = parsed;
  }

  boolean has(String option) {
    return parsed.hasMatchedOption(option);
  }

  Optional<String> text(String option) {
    return has(option) ? Optional.of(parsed.matchedOptionValue(option, "")) : Optional.empty();
  }

  Optional<Path> path(String option) {
    return text(option).map(Arguments::toPath);
  }

  List<Path> plugins() {
    return all(PLUGIN).stream().map(Arguments::toPath).toList();
  }

  /** The values of an option that may be given several times. */
  List<String> all(String option) {
    return List.of(parsed.matchedOptionValue(option, new String[0]));
  }

  Optional<Integer> integer(String option) {
    return number(option, "a whole number", Integer::valueOf);
  }

  Optional<Float> real(String option, float least, float most) {
    String wanted = "a number from " + Words.number(least) + " to " + Words.number(most);
    return number(
        option,
        wanted,
        text -> {
          float value = Float.parseFloat(text);
          if (!(value >= least && value <= most)) {
            throw new NumberFormatException();
          }
          return value;
        });
  }

  <E extends Enum<E>> Optional<E> choice(String option, E[] values) {
    return text(option).map(word -> EnumWords.parse(option, word, values, UsageException::new));
  }

  /** One or several, with commas between them. */
  <E extends Enum<E>> Optional<List<E>> choices(String option, E[] values) {
    return text(option)
        .map(words -> EnumWords.parseList(option, words, values, UsageException::new));
  }

  Optional<String> firstWord() {
    return Optional.ofNullable(parsed.matchedPositionalValue(0, null));
  }

  /** The first word, as a path. */
  Path subject() {
    return toPath(parsed.matchedPositionalValue(0, ""));
  }

  /** The words after the first. */
  List<String> rest() {
    Object words = parsed.matchedPositionalValue(1, null);
    return words == null
        ? List.of()
        : words instanceof String[] many ? List.of(many) : List.of(words.toString());
  }

  private <T> Optional<T> number(String option, String wanted, Function<String, T> parse) {
    try {
      return text(option).map(parse);
    } catch (NumberFormatException e) {
      throw new UsageException(
          option + " takes " + wanted + ", not \"" + text(option).orElse("") + '"');
    }
  }

  static Path toPath(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new UsageException('"' + text + "\" is not a valid path here");
    }
  }
}
