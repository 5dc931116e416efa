package dev.saggar.exporters.internal.cocos2d;

import dev.saggar.exporters.internal.text.Node;
import dev.saggar.exporters.internal.text.Values;
import dev.saggar.exporters.internal.text.Xml;
import dev.saggar.pack.Entry;
import dev.saggar.pack.Value;
import dev.saggar.pipeline.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a property list as XML, the one form that cocos2d reads on every system. */
final class Plist {
  private Plist() {}

  /** {@code root} is what a {@link Node} may hold, or a pack's value. */
  static String of(Object root, Entry from) {
    Xml plist = new Xml("plist").set("version", "1.0");
    add(root, plist);
    return plist.toDocument(Location.of(from.sources().get(0)));
  }

  /** cocos2d skips the elements for bytes and dates, so those are strings, as is a null. */
  private static void add(@Nullable Object value, Xml parent) {
    if (value instanceof Value tree) {
      add(Values.unwrap(tree), parent);
    } else if (value instanceof Node node) {
      Xml dictionary = parent.add("dict");
      node.fields()
          .forEach(
              (key, member) -> {
                dictionary.add("key").text(key);
                add(member, dictionary);
              });
    } else if (value instanceof List<?> items) {
      Xml array = parent.add("array");
      items.forEach(item -> add(item, array));
    } else if (value instanceof Boolean) {
      parent.add(value.toString());
    } else {
      String tag =
          value instanceof Integer || value instanceof Long
              ? "integer"
              : value instanceof Number ? "real" : "string";
      parent.add(tag).text(value == null ? "" : Node.spell(value));
    }
  }
}
