package dev.saggar.importers.internal.strings;

import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Joins gettext files into one table. Each {@code msgid} is a key, and the source language's
 * string.
 */
final class PoStrings {
  private static final Pattern PRINTF =
      Pattern.compile("%%|%(?:(\\d)\\$|\\((\\w++)\\))?l{0,2}([dius])");
  private static final Pattern FORMULA = Pattern.compile("plural\\s*+=([^;]*+)");

  @SuppressWarnings("UnnecessaryLambda") // A formula is told from it by identity.
  private static final LongUnaryOperator ENGLISH = n -> n == 1 ? 0 : 1;

  private final Translations table = new Translations();
  private final Findings findings;
  private final Map<String, PoFile.Entry> originals = new LinkedHashMap<>();

  private PoStrings(Findings findings) {
    this.findings = findings;
  }

  static Translations read(
      List<Source> files, String sourceLocale, Function<Source, String> decode, Findings findings) {
    PoStrings reader = new PoStrings(findings);
    Translations.Column first = reader.table.column(sourceLocale, files.get(0).location());
    for (Source file : files) {
      try {
        reader.add(file, new PoFile(file, decode));
      } catch (ContentException e) {
        findings.add("the table", e.diagnostic());
      }
    }
    reader.originals.forEach(
        (key, entry) -> {
          if (!first.messages().containsKey(key)) {
            List<String> texts =
                Stream.of("msgid", "msgid_plural")
                    .filter(entry.fields()::containsKey)
                    .map(entry::get)
                    .toList();
            first.messages().put(key, reader.message(key, sourceLocale, entry, texts, ENGLISH));
          }
        });
    return reader.table;
  }

  /**
   * The folder that holds the files of all languages. gettext gives each language two of its own.
   */
  static String folderOf(String file) {
    return AssetPaths.folder(file.replaceFirst("(^|/)[^/]+/LC_MESSAGES(?=/[^/]+$)", ""));
  }

  private void add(Source source, PoFile file) {
    Translations.Column column =
        source.hasExtension("pot") ? null : table.column(localeOf(source, file), source.location());
    Set<String> seen = new HashSet<>();
    for (PoFile.Entry entry : file.entries) {
      String context = entry.get("msgctxt");
      String key =
          AssetPaths.normalize((context.isEmpty() ? "" : context + "|") + entry.get("msgid"));
      table.addKey(key, entry.location());
      originals.putIfAbsent(key, entry);
      boolean plural = entry.fields().containsKey("msgid_plural");
      List<String> texts =
          plural
              ? IntStream.range(0, 10)
                  .mapToObj(i -> "msgstr[" + i + "]")
                  .takeWhile(entry.fields()::containsKey)
                  .map(entry::get)
                  .toList()
              : List.of(entry.get("msgstr"));
      boolean counts =
          column != null && !entry.isFuzzy() && !texts.isEmpty() && !texts.contains("");
      if (!seen.add(key) || (counts && column != null && column.messages().containsKey(key))) {
        throw new ContentException(
            "bad-strings",
            entry.location(),
            "\"" + key + "\" is given twice for one language",
            "remove one of the two, or tell them apart with msgctxt");
      } else if (counts && column != null) {
        column
            .messages()
            .put(
                key,
                message(
                    key,
                    column.tag(),
                    entry,
                    texts,
                    plural ? formula(file, entry, texts.size()) : ENGLISH));
      }
    }
  }

  /** From the header, or else from the end of the file's name or from its folder. */
  private static String localeOf(Source source, PoFile file) {
    String stem = AssetPaths.stem(AssetPaths.leaf(source.name()));
    String folder = AssetPaths.folder(source.name());
    Stream<String> names =
        folder.endsWith("/LC_MESSAGES")
            ? Stream.of(AssetPaths.leaf(AssetPaths.folder(folder)))
            : Stream.of(stem, stem.replaceFirst("^[^._-]*[._-]", ""));
    return Stream.concat(Stream.of(file.header("Language").replace("@latin", "-Latn")), names)
        .flatMap(written -> Translations.tag(written).stream())
        .findFirst()
        .orElseThrow(
            () ->
                new ContentException(
                    "bad-strings",
                    source.location(),
                    "this file does not say which language it is in",
                    "give its header a line such as \"Language: de\\n\", or name it de.po"));
  }

  private static LongUnaryOperator formula(PoFile file, PoFile.Entry entry, int forms) {
    Matcher written = FORMULA.matcher(file.header("Plural-Forms"));
    // With no formula, gettext too takes that of English.
    LongUnaryOperator formula =
        !written.find()
            ? (forms == 1 ? n -> 0 : ENGLISH)
            : PluralFormula.parse(written.group(1))
                .orElseThrow(
                    () ->
                        PoFile.wrong(
                            Location.of(entry.location().file()),
                            "the header's Plural-Forms cannot be read"));
    long most = LongStream.range(0, 200).map(formula).max().orElse(0);
    if (most >= forms || (forms > 2 && formula.equals(ENGLISH))) {
      throw PoFile.wrong(
          entry.location(),
          "the header's Plural-Forms gives " + (most + 1) + " forms, and this entry has " + forms);
    }
    return formula;
  }

  private Message message(
      String key,
      String locale,
      PoFile.Entry entry,
      List<String> texts,
      LongUnaryOperator formula) {
    // Only a program that formats a string asks for its per cent signs to be doubled.
    boolean formatted =
        PRINTF.matcher(entry.get("msgid") + " " + entry.get("msgid_plural")).find()
            || texts.stream().anyMatch(text -> text.matches("(?s).*%(\\d\\$)?[ds](?!\\p{L}).*"));
    List<Message.Branch> branches = new ArrayList<>();
    for (String text : texts) {
      int index = branches.size();
      branches.add(
          new Message.Branch(
              n -> formula.applyAsLong(n) == index,
              MessageParser.parse(
                  formatted ? withBraces(text, new ArrayList<>()) : text,
                  key,
                  locale,
                  entry.location(),
                  findings)));
    }
    return new Message(
        entry.location(),
        entry.fields().containsKey("msgid_plural")
            ? List.of(new Message.Plural(countOf(entry, branches), branches))
            : branches.get(0).parts());
  }

  /** Turns printf's conversions into placeholders, and lists those that are numbers. */
  private static String withBraces(String text, List<String> numbers) {
    int[] place = {0};
    return PRINTF
        .matcher(text)
        .replaceAll(
            found -> {
              if (found.group(3) == null) {
                return "%";
              }
              String name =
                  Objects.requireNonNullElse(
                      found.group(1),
                      Objects.requireNonNullElse(found.group(2), String.valueOf(++place[0])));
              if (!found.group(3).equals("s")) {
                numbers.add(name);
              }
              return "{" + name + "}";
            });
  }

  /** Which placeholder chooses the plural. gettext leaves that to the program. */
  private static String countOf(PoFile.Entry entry, List<Message.Branch> branches) {
    List<String> candidates = new ArrayList<>(List.of("count", "n"));
    Set<String> names = new TreeSet<>();
    for (Message.Branch branch : branches) {
      names.addAll(new Message(entry.location(), branch.parts()).placeholders());
    }
    Pattern.compile("\\{(\\w++)}")
        .matcher(withBraces(entry.get("msgid_plural"), candidates))
        .results()
        .forEach(found -> names.add(found.group(1)));
    return candidates.stream()
        .filter(names::contains)
        .findFirst()
        .orElse(names.size() == 1 ? names.iterator().next() : "count");
  }
}
