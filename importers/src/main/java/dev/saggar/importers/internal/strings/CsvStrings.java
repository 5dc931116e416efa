package dev.saggar.importers.internal.strings;

import dev.saggar.importers.internal.csv.CsvRows;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.Location;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.ValueType;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads a spreadsheet of strings: a column of keys, and one for each language. */
final class CsvStrings {
  private static final Pattern KEY = Pattern.compile("(?i)keys?");
  private static final Pattern REMARKS =
      Pattern.compile("(?is)[#_].*|(comment|context|description|note)s?");

  private CsvStrings() {}

  static Translations read(Source source, String text, Findings findings) {
    List<CsvRows.Row> rows = rows(source, text);
    CsvRows.Row header = rows.get(0);
    // Further on, id is Indonesian.
    int keyColumn =
        IntStream.range(0, header.cells().size())
            .filter(column -> KEY.matcher(header.cell(column).strip()).matches())
            .findFirst()
            .orElse(header.cell(0).strip().equalsIgnoreCase("id") ? 0 : -1);
    if (keyColumn < 0) {
      throw wrong(
          header.location(),
          "the first row names no column \"key\"",
          "start with a row such as key,en,de, and remove any title above it");
    }
    Translations table = new Translations();
    Map<Integer, Translations.Column> columns = columns(header, keyColumn, table);
    for (CsvRows.Row row : rows.subList(1, rows.size())) {
      String key = AssetPaths.normalize(row.cell(keyColumn).strip());
      boolean hasText = columns.keySet().stream().anyMatch(column -> !row.cell(column).isBlank());
      if (!hasText && (key.isEmpty() || key.startsWith("#"))) {
        continue;
      }
      try {
        check(row, header, key, table);
      } catch (ContentException e) {
        findings.add("the table", e.diagnostic());
        continue;
      }
      columns.forEach(
          (index, column) -> {
            // One spreadsheet quotes a cell for its outer blanks and another does not, so they
            // never count.
            String cell = row.cell(index).strip();
            if (!cell.isEmpty()) {
              column
                  .messages()
                  .put(
                      key,
                      new Message(
                          row.location(),
                          MessageParser.parse(cell, key, column.tag(), row.location(), findings)));
            }
          });
    }
    return table;
  }

  private static List<CsvRows.Row> rows(Source source, String text) {
    if (text.indexOf(0) >= 0) {
      throw wrong(source.location(), "this is not a text file", "save the sheet as CSV in UTF-8");
    }
    List<CsvRows.Row> rows;
    try {
      rows = CsvRows.of(source.name(), text).rows();
    } catch (ContentException e) {
      Diagnostic cause = e.diagnostic();
      throw cause.code().equals("kept-raw")
          ? wrong(cause.location(), cause.message(), cause.hint())
          : e;
    }
    if (rows.isEmpty()) {
      throw wrong(source.location(), "the table is empty", "start with a row such as key,en,de");
    }
    return rows;
  }

  private static Map<Integer, Translations.Column> columns(
      CsvRows.Row header, int keyColumn, Translations table) {
    Map<Integer, Translations.Column> columns = new TreeMap<>();
    for (int index = 0; index < header.cells().size(); index++) {
      String heading = header.cell(index).strip();
      if (index == keyColumn || heading.isEmpty() || REMARKS.matcher(heading).matches()) {
        continue;
      }
      String tag =
          Translations.tag(heading.replaceFirst("^[^()]*+\\(([\\w-]++)\\)$", "$1"))
              .orElseThrow(
                  () ->
                      wrong(
                          header.location(),
                          "the heading \"" + heading + "\" is no language",
                          "it must be "
                              + ValueType.LOCALE.expected()
                              + "; start it with # if the column is for remarks"));
      if (table.columns.containsKey(tag)) {
        throw wrong(header.location(), "two columns are for " + tag, "remove one of the two");
      }
      columns.put(index, table.column(tag, header.location()));
    }
    if (columns.isEmpty()) {
      throw wrong(
          header.location(),
          "the first row names no language",
          "start with a row such as key,en,de");
    }
    return columns;
  }

  private static void check(CsvRows.Row row, CsvRows.Row header, String key, Translations table) {
    for (int column = 0; column < row.cells().size(); column++) {
      if (!row.cell(column).isBlank() && header.cell(column).isBlank()) {
        throw wrong(
            row.location(),
            "this row has something in column " + (column + 1) + ", which has no heading",
            "put quotes around a string that has the separator in it");
      }
    }
    if (key.isEmpty()) {
      throw wrong(row.location(), "this row has strings but no key", "give it a key");
    }
    Location earlier = table.addKey(key, row.location());
    if (earlier != null) {
      throw wrong(
          row.location(),
          "the key \"" + key + "\" is also on line " + earlier.line(),
          "remove or rename one of the two");
    }
  }

  private static ContentException wrong(Location location, String message, String hint) {
    return new ContentException("bad-strings", location, message, hint);
  }
}
