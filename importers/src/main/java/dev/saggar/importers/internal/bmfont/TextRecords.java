package dev.saggar.importers.internal.bmfont;

import dev.saggar.importers.internal.xml.Element;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text encoding: on each line a tag, then {@code key=value} pairs. */
final class TextRecords {
  private static final Pattern TAG = Pattern.compile("\\s*+(\\w++)");
  private static final String ASSIGNMENT = "([A-Za-z]\\w*+)\\s*+=";
  private static final Pattern KEY = Pattern.compile("(?<=[\\s\"])" + ASSIGNMENT + "\\s*+");

  /** Nothing is escaped, as in {@code letter="""}, so what follows a quote tells if it closes. */
  private static final Pattern CLOSING_QUOTE =
      Pattern.compile("\"(?=\\s*+(?:$|" + ASSIGNMENT + "))");

  private TextRecords() {}

  static List<Element> parse(String file, String text) {
    List<Element> records = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher tag = TAG.matcher(lines.get(i));
      if (tag.lookingAt()) {
        Location location = new Location(file, i + 1, tag.start(1) + 1);
        records.add(new Element(tag.group(1), location, pairs(lines.get(i)), List.of(), ""));
      }
    }
    return records;
  }

  private static Map<String, String> pairs(String line) {
    Map<String, String> pairs = new HashMap<>();
    Matcher key = KEY.matcher(line);
    for (boolean found = key.find(); found; ) {
      String name = key.group(1);
      int start = key.end();
      if (line.startsWith("\"", start)) {
        int end = closingQuote(line, start + 1);
        pairs.putIfAbsent(name, line.substring(start + 1, end));
        found = key.find(end);
      } else {
        found = key.find();
        pairs.putIfAbsent(name, line.substring(start, found ? key.start() : line.length()).strip());
      }
    }
    return pairs;
  }

  private static int closingQuote(String line, int from) {
    Matcher closing = CLOSING_QUOTE.matcher(line);
    if (closing.find(from)) {
      return closing.start();
    }
    int last = line.lastIndexOf('"');
    return last >= from ? last : line.length();
  }
}
