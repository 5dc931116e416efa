package dev.saggar.importers.internal.data;

import dev.saggar.importers.internal.csv.CsvRows;
import dev.saggar.pipeline.Diagnostic;
import dev.saggar.pipeline.content.Data;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A column of a table, whose cells all get one type. An empty cell among numbers or flags is null.
 */
final class CsvColumn {
  private static final Pattern WHOLE = Pattern.compile("[+-]?+(?:0|[1-9]\\d{0,17}+)");
  private static final Pattern REAL =
      Pattern.compile(
          "[+-]?+(?=[.,]?+\\d)(?:0|[1-9]\\d{0,17}+)?+(?:[.,]\\d{1,400}+)?+(?:[eE](?:[+-]\\d{1,3}+|\\d{1,2}+))?+");
  private static final Pattern GROUPED =
      Pattern.compile(
          "[+-]?+[1-9]\\d{0,2}+([.,' \\u00a0\\u202f])\\d{3}(?:\\1\\d{3}){0,5}+(?:(?!\\1)[.,]\\d{1,20}+)?+");

  /** How a cell is written. */
  private enum Form {
    FLAG,
    WHOLE,
    POINT,
    COMMA,
    POINT_OR_GROUPED,
    COMMA_OR_GROUPED,
    GROUPED,
    /** Digits that are no number, such as 007. */
    CODE,
    TEXT
  }

  private final String name;
  private final int index;
  private final char separator;

  /** The first row that has each form. */
  private final Map<Form, CsvRows.Row> forms = new EnumMap<>(Form.class);

  private Form type = Form.TEXT;

  /** How many more of the cells are numbers than not. */
  private int lead;

  CsvColumn(String name, int index, List<CsvRows.Row> rows, char separator, boolean isText) {
    this.name = name;
    this.index = index;
    this.separator = separator;
    for (int i = 0; !isText && i < rows.size(); i++) {
      String cell = rows.get(i).cell(index).strip();
      if (!cell.isEmpty()) {
        Form form = form(cell);
        forms.putIfAbsent(form, rows.get(i));
        lead += form == Form.TEXT || form == Form.FLAG ? -1 : 1;
      }
    }
  }

  String name() {
    return name;
  }

  /** Spreadsheets separate with semicolons where the comma marks a fraction. */
  boolean hasDecimalCommas() {
    return hasOnly(Form.WHOLE, Form.COMMA, Form.COMMA_OR_GROUPED)
        && separator != ','
        && (forms.containsKey(Form.COMMA)
            || (separator == ';' && forms.containsKey(Form.COMMA_OR_GROUPED)));
  }

  /**
   * Chooses the type, given whether any column of the file {@link #hasDecimalCommas}, and says if
   * it may surprise.
   */
  Optional<Diagnostic> settle(boolean decimalCommas) {
    if (hasOnly(Form.FLAG) || hasOnly(Form.WHOLE)) {
      type = forms.keySet().iterator().next();
    } else if ((decimalCommas && hasOnly(Form.WHOLE, Form.COMMA, Form.COMMA_OR_GROUPED))
        || (hasOnly(Form.WHOLE, Form.POINT, Form.POINT_OR_GROUPED)
            && (!decimalCommas || forms.containsKey(Form.POINT)))) {
      type = Form.POINT;
    } else if (lead > 0 && !forms.containsKey(Form.CODE)) {
      CsvRows.Row odd =
          Objects.requireNonNull(
              forms.get(
                  forms.containsKey(Form.FLAG) ? Form.FLAG : Collections.max(forms.keySet())));
      String start =
          "the column \"" + name + "\" stays text, because " + '"' + odd.cell(index) + '"';
      String end = "; or list the column under text-columns in saggar.toml";
      return Optional.of(
          forms.containsKey(Form.TEXT) || forms.containsKey(Form.FLAG)
              ? Diagnostic.note(
                  "mixed-column",
                  odd.location(),
                  start + " is no number",
                  "if the column is for numbers, correct or empty that cell" + end)
              : Diagnostic.warning(
                  "ambiguous-number",
                  odd.location(),
                  start + " can be read in more than one way",
                  "write numbers as 1234.5, with nothing between thousands" + end));
    }
    return Optional.empty();
  }

  Data value(CsvRows.Row row) {
    String cell = row.cell(index).strip();
    if (type == Form.TEXT) {
      return new Data.Text(row.cell(index));
    } else if (cell.isEmpty()) {
      return new Data.Null();
    }
    return switch (type) {
      case FLAG -> new Data.Bool(cell.equalsIgnoreCase("true"));
      case WHOLE -> new Data.Int(Long.parseLong(cell));
      default -> new Data.Real(Double.parseDouble(cell.replace(',', '.')));
    };
  }

  private boolean hasOnly(Form... allowed) {
    return !forms.isEmpty() && List.of(allowed).containsAll(forms.keySet());
  }

  private static Form form(String cell) {
    if (WHOLE.matcher(cell).matches()) {
      return Form.WHOLE;
    } else if (cell.chars().allMatch(digit -> digit >= '0' && digit <= '9')) {
      return Form.CODE;
    }
    boolean grouped = GROUPED.matcher(cell).matches();
    if (!REAL.matcher(cell).matches()) {
      return grouped
          ? Form.GROUPED
          : cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false") ? Form.FLAG : Form.TEXT;
    } else if (cell.contains(",")) {
      return grouped ? Form.COMMA_OR_GROUPED : Form.COMMA;
    }
    return grouped ? Form.POINT_OR_GROUPED : Form.POINT;
  }
}
