package dev.saggar.importers.internal.data;

import dev.saggar.importers.internal.Decimals;
import dev.saggar.importers.internal.csv.CsvRows;
import dev.saggar.importers.internal.json.JsonData;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ImportContext;
import dev.saggar.pipeline.Source;
import dev.saggar.pipeline.content.Data;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a table as a list of dictionaries, keyed by its header. */
final class CsvData {
  private CsvData() {}

  static Data parse(Source source, String text, List<String> textColumns, ImportContext context) {
    CsvRows table = CsvRows.of(source.name(), text);
    if (table.rows().isEmpty()) {
      throw CsvRows.problem(source.location(), "it is empty", "give it a header");
    }
    List<CsvRows.Row> rows = table.rows().subList(1, table.rows().size());
    Map<String, Integer> headings = headings(table.rows().get(0), rows);
    JsonData.checkCount((long) rows.size() * headings.size(), source.name());
    List<CsvColumn> columns = new ArrayList<>();
    headings.forEach(
        (name, index) ->
            columns.add(
                new CsvColumn(name, index, rows, table.separator(), textColumns.contains(name))));
    boolean decimalCommas = columns.stream().anyMatch(CsvColumn::hasDecimalCommas);
    columns.forEach(column -> column.settle(decimalCommas).ifPresent(context::report));
    List<Data> items = new ArrayList<>();
    for (CsvRows.Row row : rows) {
      Map<String, Data> members = new HashMap<>();
      columns.forEach(column -> members.put(column.name(), column.value(row)));
      items.add(new Data.Dictionary(members));
    }
    return new Data.Items(items);
  }

  /** Each column's index by its name. Spreadsheets also save columns that have nothing in them. */
  private static Map<String, Integer> headings(CsvRows.Row header, List<CsvRows.Row> rows) {
    if (header.cells().stream()
        .allMatch(cell -> cell.isBlank() || !Double.isNaN(Decimals.parse(cell)))) {
      throw CsvRows.problem(
          header.location(),
          "its first row is all numbers, and not a header",
          "add a first row that names the columns");
    }
    Map<String, Integer> headings = new LinkedHashMap<>();
    for (int column = 0; column < header.cells().size(); column++) {
      String name = AssetPaths.normalize(header.cell(column).strip());
      if (!name.isEmpty() && headings.put(name, column) != null) {
        throw CsvRows.problem(
            header.location(),
            "two columns are named \"" + name + '"',
            "give each column a name of its own");
      }
    }
    for (CsvRows.Row row : rows) {
      for (int column = 0; column < row.cells().size(); column++) {
        if (!row.cell(column).isBlank() && header.cell(column).isBlank()) {
          throw CsvRows.problem(
              row.location(),
              "this row has something in column "
                  + (column + 1)
                  + ", which has no name in the header on line "
                  + header.location().line(),
              "remove any title above the header, name the column, or put quotes around a cell that has the separator in it");
        }
      }
    }
    return headings;
  }
}
