package dev.saggar.exporters.internal.text;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object of JSON or a dictionary of a plist. A value is a string, a number, a boolean, a node or
 * a list.
 */
public final class Node {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  /** Sets a field, unless the value is null. */
  public Node put(String key, @Nullable Object value) {
    if (value != null) {
      fields.put(key, value);
    }
    return this;
  }

  /** Sets a field, unless it would only say what a reader assumes. */
  public Node put(String key, Object value, Object assumed) {
    return value.equals(assumed) ? this : put(key, value);
  }

  /** Adds a node to the list under a key, and returns that node. */
  public Node add(String key, Node item) {
    @SuppressWarnings("unchecked") // Only this method makes such a field.
    List<Node> items = (List<Node>) fields.computeIfAbsent(key, absent -> new ArrayList<Node>());
    items.add(item);
    return item;
  }

  public Map<String, Object> fields() {
    return fields;
  }

  /** A single value as text, or empty. */
  public String text(String key) {
    return spell(fields.getOrDefault(key, ""));
  }

  public int integer(String key) {
    return ((Number) fields.getOrDefault(key, 0)).intValue();
  }

  /** The nodes under a key: those of a list, the one, or none. */
  public List<Node> nodes(String key) {
    Object value = fields.getOrDefault(key, List.of());
    return value instanceof Node one
        ? List.of(one)
        : ((List<?>) value).stream().map(Node.class::cast).toList();
  }

  /** A number has no exponent and no needless zeros, since few of the readers take those. */
  public static String spell(Object value) {
    return (value instanceof Float || value instanceof Double)
            && Double.isFinite(((Number) value).doubleValue())
        ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString()
        : value.toString();
  }
}
