package dev.saggar.exporters.internal.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.saggar.pack.Value;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes JSON with no white space, since browsers download it. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private Json() {}

  /** {@code root} is what a {@link Node} may hold, an array of unsigned ints, or a pack's value. */
  public static String of(Object root) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(root, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof Value tree) {
      write(Values.unwrap(tree), json);
    } else if (value instanceof Node node) {
      json.writeStartObject();
      for (Map.Entry<String, Object> field : node.fields().entrySet()) {
        json.writeFieldName(field.getKey());
        write(field.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof List<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, json);
      }
      json.writeEndArray();
    } else if (value instanceof int[] cells) {
      json.writeStartArray();
      for (int cell : cells) {
        json.writeNumber(Integer.toUnsignedLong(cell));
      }
      json.writeEndArray();
    } else if (value instanceof Float number && Float.isFinite(number)) {
      json.writeNumber(Node.spell(number));
    } else {
      json.writeObject(value);
    }
  }
}
