package dev.saggar.build.internal.writers;

import dev.saggar.pack.AssetType;
import dev.saggar.pack.Value;
import dev.saggar.pack.internal.ValueLayout;
import dev.saggar.pipeline.AssetOutput;
import dev.saggar.pipeline.BlockOutput;
import dev.saggar.pipeline.content.Data;

/** Writes a tree of values. */
public final class DataWriter extends BuiltInWriter<Data> {
  public DataWriter() {
    super(Data.class, AssetType.DATA);
  }

  @Override
  public void write(Data content, AssetOutput out) {
    put(content, out.add(ValueLayout.TREE), out);
  }

  /** Fills in the value record at {@code at}. */
  static void put(Data data, int at, BlockOutput out) {
    put(data, at, out, 0);
  }

  private static void put(Data data, int at, BlockOutput out, int depth) {
    if (depth > Data.MAX_DEPTH) {
      throw new IllegalArgumentException("values nest more than " + Data.MAX_DEPTH + " deep");
    }
    if (data instanceof Data.Typed typed) {
      put(typed.value(), at, out, depth);
      out.putString(at + ValueLayout.TYPE_NAME, typed.typeName());
    } else if (data instanceof Data.Items items) {
      out.putChoice(at + ValueLayout.KIND, Value.Kind.LIST);
      out.addRows(
          ValueLayout.MEMBERS, at, items.values(), (item, row) -> put(item, row, out, depth + 1));
    } else if (data instanceof Data.Dictionary dictionary) {
      out.putChoice(at + ValueLayout.KIND, Value.Kind.DICTIONARY);
      out.addRows(
          ValueLayout.MEMBERS,
          at,
          dictionary.members().entrySet(),
          (member, row) -> {
            out.putString(row + ValueLayout.KEY, member.getKey());
            put(member.getValue(), row, out, depth + 1);
          });
    } else {
      out.putChoice(at + ValueLayout.KIND, putLeaf(data, at, out));
    }
  }

  private static Value.Kind putLeaf(Data data, int at, BlockOutput out) {
    int payload = at + ValueLayout.PAYLOAD;
    if (data instanceof Data.Bool bool) {
      out.putLong(payload, bool.value() ? 1 : 0);
      return Value.Kind.BOOLEAN;
    } else if (data instanceof Data.Int number) {
      out.putLong(payload, number.value());
      return Value.Kind.INTEGER;
    } else if (data instanceof Data.Real number) {
      out.putLong(payload, Double.doubleToLongBits(number.value()));
      return Value.Kind.REAL;
    } else if (data instanceof Data.Text text) {
      out.putString(payload, text.value());
      return Value.Kind.STRING;
    } else if (data instanceof Data.Bytes bytes) {
      out.putBytes(out.addRows(ValueLayout.BYTES, at, bytes.value().length), bytes.value());
      return Value.Kind.BYTES;
    } else if (data instanceof Data.Date date) {
      out.putLong(payload, date.value().toEpochMilli());
      return Value.Kind.DATE;
    } else if (data instanceof Data.Color color) {
      out.putLong(payload, Integer.toUnsignedLong(color.argb()));
      return Value.Kind.COLOR;
    } else if (data instanceof Data.FileName file) {
      out.putString(payload, file.name());
      return Value.Kind.FILE;
    } else if (data instanceof Data.ObjectId object) {
      out.putLong(payload, object.id());
      return Value.Kind.OBJECT;
    }
    return Value.Kind.NULL;
  }
}
