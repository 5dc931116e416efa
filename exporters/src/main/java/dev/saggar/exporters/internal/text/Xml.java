package dev.saggar.exporters.internal.text;

import dev.saggar.pipeline.ContentException;
import dev.saggar.pipeline.Location;
import java.util.ArrayList;
import java.util.List;

/**
 * An element to write. It keeps to what the small parsers in engines read: no CDATA, and characters
 * by number only in hex.
 */
public final class Xml {
  private final String tag;
  private final Node attributes = new Node();
  private final List<Xml> children = new ArrayList<>();
  private String text = "";

  public Xml(String tag) {
    this.tag = tag;
  }

  public Xml set(String name, Object value) {
    attributes.put(name, value instanceof Boolean flag ? (flag ? 1 : 0) : value);
    return this;
  }

  /** Adds a child, and returns it. */
  public Xml add(String childTag) {
    Xml child = new Xml(childTag);
    children.add(child);
    return child;
  }

  public Xml text(String content) {
    text = content;
    return this;
  }

  /**
   * The whole file, with this as its root.
   *
   * @param at what to blame for a character that XML cannot hold
   */
  public String toDocument(Location at) {
    StringBuilder out = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    write("", at, out);
    return out.toString();
  }

  private void write(String indent, Location at, StringBuilder out) {
    out.append(indent).append('<').append(tag);
    attributes
        .fields()
        .forEach(
            (name, value) ->
                out.append(' ')
                    .append(name)
                    .append("=\"")
                    .append(escape(Node.spell(value), at))
                    .append('"'));
    if (children.isEmpty()) {
      out.append(text.isEmpty() ? "/>\n" : ">" + escape(text, at) + "</" + tag + ">\n");
      return;
    }
    out.append(">\n");
    children.forEach(child -> child.write(indent + " ", at, out));
    out.append(indent).append("</").append(tag).append(">\n");
  }

  private static String escape(String plain, Location at) {
    StringBuilder out = new StringBuilder();
    plain
        .codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&' -> out.append("&amp;");
                case '<' -> out.append("&lt;");
                case '>' -> out.append("&gt;");
                case '"' -> out.append("&quot;");
                case '\t', '\n', '\r' ->
                    out.append("&#x").append(Integer.toHexString(c)).append(';');
                default -> {
                  if (c < ' '
                      || c == 0xfffe
                      || c == 0xffff
                      || Character.getType(c) == Character.SURROGATE) {
                    throw new ContentException(
                        "unexportable-name",
                        at,
                        "\"" + plain + "\" has a character that XML cannot hold",
                        "take that character out");
                  }
                  out.appendCodePoint(c);
                }
              }
            });
    return out.toString();
  }
}
