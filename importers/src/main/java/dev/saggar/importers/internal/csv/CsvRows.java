package dev.saggar.importers.internal.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifier;
import dev.saggar.importers.internal.json.JsonData;
import dev.saggar.pipeline.AssetPaths;
import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a table's text into rows, at the separator that its header shows. */
public record CsvRows(char separator, List<Row> rows) {
  private static final Pattern DECLARED =
      Pattern.compile("(?i)\"?sep=([^\\r\\n\"])\"?[,;\\t]*+(?=\\R)");
  private static final int SAMPLE = 100;
  private static final int MAX_COLUMNS = 16_384;

  /** Follows the text, and is a row by itself unless a quote is still open. */
  private static final String END = "\0";

  /** A row that has a cell with something in it. */
  public record Row(Location location, List<String> cells) {
    public String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  public static CsvRows of(String file, String text) {
    Matcher declared = DECLARED.matcher(text);
    if (declared.lookingAt()) {
      char separator = declared.group(1).charAt(0);
      return new CsvRows(
          separator, split(file, text.substring(declared.end()), separator, Integer.MAX_VALUE));
    }
    char separator = separator(file, text);
    return new CsvRows(separator, split(file, text, separator, Integer.MAX_VALUE));
  }

  /**
   * Of those that split the header, one that gives each row as many cells comes first, and then the
   * one that gives most.
   */
  private static char separator(String file, String text) {
    boolean tabs = AssetPaths.hasExtension(file, "tsv");
    char best = tabs ? '\t' : ',';
    long bestScore = 0;
    boolean tied = false;
    for (char separator : (tabs ? "\t,;|" : ",;\t|").toCharArray()) {
      long score = score(file, text, separator);
      if (tabs && separator == '\t' && score > 0) {
        return separator;
      } else if (score > bestScore) {
        best = separator;
        bestScore = score;
        tied = false;
      } else if (score > 0 && score == bestScore) {
        tied = true;
      }
    }
    if (tied) {
      throw problem(
          new Location(file, 1, 0),
          "two characters could each be what separates its columns",
          "add a first line that names the right one, such as sep=;");
    }
    return best;
  }

  private static long score(String file, String text, char separator) {
    int columns = 0;
    try {
      columns =
          split(file, text, separator, 1).stream().mapToInt(header -> header.cells.size()).sum();
      boolean even =
          split(file, text, separator, SAMPLE).stream()
                  .map(row -> row.cells.size())
                  .distinct()
                  .count()
              == 1;
      return columns < 2 ? 0 : columns + (even ? MAX_COLUMNS : 0);
    } catch (ContentException e) {
      // If this separator is still the best, the error comes again.
      return columns < 2 ? 0 : columns;
    }
  }

  private static List<Row> split(String file, String text, char separator, int most) {
    List<Row> rows = new ArrayList<>();
    CsvRecordHandler handler =
        CsvRecordHandler.builder().maxFields(MAX_COLUMNS).fieldModifier(new Tidying()).build();
    long count = 0;
    int line = 0;
    try {
      for (CsvRecord record :
          CsvReader.builder()
              .fieldSeparator(separator)
              .skipEmptyLines(false)
              .allowExtraFields(true)
              .allowMissingFields(true)
              .trimWhitespacesAroundQuotes(separator != '\t' && separator != ' ')
              .build(handler, text + '\n' + END)) {
        line = (int) record.getStartingLineNumber();
        List<String> cells = record.getFields();
        if (cells.equals(List.of(END)) || rows.size() == most) {
          return rows;
        } else if (cells.get(cells.size() - 1).endsWith(END)) {
          break;
        } else if (!cells.stream().allMatch(String::isBlank)) {
          count += cells.size();
          JsonData.checkCount(count, file);
          rows.add(new Row(new Location(file, line, 0), cells));
        }
      }
    } catch (CsvParseException e) {
      if (rows.size() == most) {
        return rows;
      }
      throw problem(
          new Location(file, line + 1, 0),
          "a row has text after a closing quote, or more than " + MAX_COLUMNS + " cells",
          "put quotes around the whole cell, and write each quote inside it twice");
    }
    throw problem(
        new Location(file, line, 0),
        "a quote in this row is never closed",
        "close it, and write each quote inside a cell twice");
  }

  public static ContentException problem(Location location, String message, String hint) {
    return new ContentException("kept-raw", location, message, hint);
  }

  /**
   * People type blanks after separators, and a cell's line ends are those of the system that saved
   * it.
   */
  private static final class Tidying implements FieldModifier {
    @Override
    public String modify(long line, int column, boolean quoted, String cell) {
      return quoted ? cell.replace("\r\n", "\n").replace('\r', '\n') : cell.strip();
    }
  }
}
