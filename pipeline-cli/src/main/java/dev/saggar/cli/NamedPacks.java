package dev.saggar.cli;

import dev.saggar.build.Pipeline;
import dev.saggar.build.UsageException;
import dev.saggar.cli.internal.terminal.Style;
import dev.saggar.cli.internal.terminal.Terminal;
import dev.saggar.pack.AssetType;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Pack;
import dev.saggar.pipeline.internal.text.IoFailures;
import dev.saggar.pipeline.internal.text.Words;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Opens the packs, and finds the assets, that a command line names. */
final class NamedPacks {
  private NamedPacks() {}

  /** The pack that the first word names, which may not exist. */
  static Path file(Arguments arguments) {
    Path path = arguments.subject();
    return Files.isDirectory(path) ? path.resolve("main.pack") : path;
  }

  /** The pack that a path names, or each pack of a folder. They may not exist. */
  static List<Path> files(Path path) {
    try {
      List<Path> files = Files.isDirectory(path) ? Pipeline.packs(path) : List.of(path);
      if (files.size() == 1) {
        requireExisting(files.get(0));
      }
      return files;
    } catch (IOException e) {
      throw new CommandException("cannot read " + path + ": " + IoFailures.cause(e));
    }
  }

  /** Opens packs, which keep their order and go by the names of their files. */
  static Map<String, Pack> open(List<Path> files, List<AssetType<?>> types) {
    Map<String, Pack> packs = new LinkedHashMap<>();
    files.forEach(file -> packs.put(String.valueOf(file.getFileName()), open(file, types)));
    return packs;
  }

  /**
   * As {@link #open(List, List)}, with the art that they borrow from one another and from the packs
   * beside them.
   */
  static Map<String, Pack> openLinked(List<Path> files, List<AssetType<?>> types) {
    Map<String, Pack> packs = open(files, types);
    Map<String, Pack> known = new HashMap<>(packs);
    files.forEach(file -> link(file, known, types));
    return packs;
  }

  /** {@code known} has the file's pack by name, and gains those that it needs. */
  static void link(Path file, Map<String, Pack> known, List<AssetType<?>> types) {
    Pack pack = Objects.requireNonNull(known.get(String.valueOf(file.getFileName())));
    for (String name : pack.needs()) {
      Path holder = file.resolveSibling(name);
      if (!Files.exists(holder)) {
        throw new CommandException(file + " draws from " + name + ", which is not beside it");
      }
      known.computeIfAbsent(name, key -> open(holder, types));
    }
    pack.link(known.values());
  }

  /**
   * Says so if the first word is a folder with more packs than the one that {@link #first} opens.
   */
  static void noteOthers(Arguments arguments, Terminal terminal) {
    List<Path> files = files(arguments.subject());
    if (files.size() > 1) {
      terminal
          .err()
          .styled(Style.HINT, "note")
          .line(
              ": this is main.pack alone; to see another, name its file: "
                  + files.stream().skip(1).map(Path::toString).collect(Collectors.joining(", ")));
    }
  }

  /**
   * Opens the pack that the first word names, at the variant that is asked for.
   *
   * @param types those to verify besides the built-in ones
   */
  static Pack first(Arguments arguments, List<AssetType<?>> types) {
    requireExisting(file(arguments));
    Path file = file(arguments);
    Pack pack = open(file, types);
    // Only its pixels are lacking without them, and asking for those says so.
    if (pack.needs().stream().map(file::resolveSibling).allMatch(Files::exists)) {
      link(file, new HashMap<>(Map.of(String.valueOf(file.getFileName()), pack)), types);
    }
    int variant = arguments.integer(Arguments.VARIANT).orElse(0);
    if (variant < 0 || variant >= pack.variants().size()) {
      throw new UsageException(
          pack.name()
              + " has "
              + Words.count(pack.variants().size(), "variant")
              + ", numbered from 0");
    }
    return pack.variants().get(variant);
  }

  private static void requireExisting(Path file) {
    if (!Files.exists(file)) {
      throw new UsageException("there is no pack " + file + "; saggar build makes one");
    }
  }

  static Pack open(Path file, List<AssetType<?>> types) {
    try (FileChannel channel = FileChannel.open(file)) {
      Pack pack = Pack.open(channel, 0, channel.size(), file.toString());
      // A tool that passed damage off as content would be worse than a slower one.
      pack.verify(types.toArray(AssetType<?>[]::new));
      return pack;
    } catch (IOException e) {
      throw new CommandException("cannot read " + file + ": " + IoFailures.cause(e));
    }
  }

  /** The assets that the further words name, or all of them if there are none. */
  static List<Entry> entries(Arguments arguments, Pack pack) {
    Map<String, Entry> named = new LinkedHashMap<>();
    arguments.rest().stream().map(pack::entry).forEach(entry -> named.put(entry.name(), entry));
    return named.isEmpty() ? pack.entries() : List.copyOf(named.values());
  }
}
