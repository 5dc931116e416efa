package dev.saggar.cli;

import dev.saggar.build.UsageException;
import dev.saggar.build.internal.folder.Failures;
import dev.saggar.cli.terminal.Words;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.ParseResult;

/** A parsed command line. A value of the wrong kind throws {@link UsageException}. */
final class Arguments {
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
    return Stream.of(parsed.matchedOptionValue(PLUGIN, new String[0]))
        .map(Arguments::toPath)
        .toList();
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
    return text(option).map(name -> choice(option, name, values));
  }

  /** One or several, with commas between them. */
  <E extends Enum<E>> Optional<List<E>> choices(String option, E[] values) {
    return text(option)
        .map(
            names ->
                Stream.of(names.split(",", -1))
                    .map(name -> choice(option, name.strip(), values))
                    .toList());
  }

  private static <E extends Enum<E>> E choice(String option, String name, E[] values) {
    List<String> names = Stream.of(values).map(Words::of).toList();
    if (!names.contains(name)) {
      throw new UsageException(
          option + " takes " + String.join(", ", names) + ", not \"" + name + '"');
    }
    return values[names.indexOf(name)];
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

  /** The pack that the first word names, which may not exist. */
  Path packFile() {
    return packFile(subject());
  }

  private static Path packFile(Path path) {
    return Files.isDirectory(path) ? path.resolve("main.pack") : path;
  }

  /** Opens the pack that the second word names. */
  Pack secondPack() {
    return open(packFile(toPath(rest().get(0))));
  }

  /** Opens the pack that the first word names, at the variant that is asked for. */
  Pack pack() {
    Pack pack = open(packFile());
    int variant = integer(VARIANT).orElse(0);
    if (variant < 0 || variant >= pack.variants().size()) {
      throw new UsageException(
          pack.name()
              + " has "
              + Words.count(pack.variants().size(), "variant")
              + ", numbered from 0");
    }
    return pack.variants().get(variant);
  }

  private static Pack open(Path file) {
    if (!Files.exists(file)) {
      throw new UsageException("there is no pack " + file + "; saggar build makes one");
    }
    try (FileChannel channel = FileChannel.open(file)) {
      Pack pack = Pack.open(channel, 0, channel.size(), file.toString());
      // A tool that passed damage off as content would be worse than a slower one.
      pack.verify();
      return pack;
    } catch (IOException e) {
      throw new CommandException("cannot read " + file + ": " + Failures.cause(e));
    }
  }

  /** The assets that the further words name, or all of them if there are none. */
  List<Entry> entries(Pack pack) {
    Map<String, Entry> named = new LinkedHashMap<>();
    rest().stream().map(pack::entry).forEach(entry -> named.put(entry.name(), entry));
    return named.isEmpty() ? pack.entries() : List.copyOf(named.values());
  }

  private <T> Optional<T> number(String option, String wanted, Function<String, T> parse) {
    try {
      return text(option).map(parse);
    } catch (NumberFormatException e) {
      throw new UsageException(
          option + " takes " + wanted + ", not \"" + text(option).orElse("") + '"');
    }
  }

  private static Path toPath(String text) {
    try {
      return Path.of(text);
    } catch (InvalidPathException e) {
      throw new UsageException('"' + text + "\" is not a valid path here");
    }
  }
}
