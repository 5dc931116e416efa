package dev.saggar.exporters.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pack.Value;
import java.time.Instant;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a pack's values into what a {@link Node} holds. */
public final class Values {
  private Values() {}

  /**
   * One level of a value, whose members stay values. Bytes are base64, dates ISO 8601, and colours
   * #AARRGGBB.
   */
  public static @Nullable Object unwrap(Value value) {
    return switch (value.kind()) {
      case NULL -> null;
      case BOOLEAN -> value.asBoolean();
      case INTEGER, OBJECT -> value.asLong();
      case REAL -> value.asDouble();
      case STRING, FILE -> value.asString();
      case BYTES -> UTF_8.decode(Base64.getEncoder().encode(value.asBytes())).toString();
      case DATE -> Instant.ofEpochMilli(value.asLong()).toString();
      case COLOR -> color(value.asInt());
      case LIST -> members(value);
      case DICTIONARY -> {
        Node node = new Node();
        members(value).forEach(member -> node.put(member.key(), member));
        yield node;
      }
    };
  }

  public static List<Value> members(Value value) {
    return IntStream.range(0, value.size()).mapToObj(value::get).toList();
  }

  public static String color(int argb) {
    return "#" + HexFormat.of().toHexDigits(argb);
  }
}
