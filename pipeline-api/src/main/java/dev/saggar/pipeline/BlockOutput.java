package dev.saggar.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.saggar.pack.internal.FileLayout;
import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;
import dev.saggar.pipeline.internal.LimitException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/**
 * Builds the bytes that a {@link Block} reads. Add a record, which starts as zeros, then fill in
 * its fields at the offsets that its {@link Struct} gave.
 */
public class BlockOutput {
  private final Map<String, Integer> strings = new HashMap<>();
  private ByteBuffer data = ByteBuffer.allocate(64).order(ByteOrder.LITTLE_ENDIAN);
  private int size;

  /** An output with no bytes yet. */
  public BlockOutput() {}

  /** Appends a record and returns its position. */
  public final int add(Struct record) {
    return reserve(record.size());
  }

  /** Appends bytes as they are and returns their position. */
  public final int add(byte[] bytes) {
    int at = reserve(bytes.length);
    data.put(at, bytes);
    return at;
  }

  /** Appends a table's rows for the record at {@code owner}, and returns the first's position. */
  public final int addRows(Table table, int owner, int count) {
    int first = count == 0 ? 0 : reserve((long) count * table.stride());
    putInt(owner + table.field(), first);
    putInt(owner + table.field() + 4, count);
    return first;
  }

  /** Appends a row for each item, and has {@code fill} write it, given its position. */
  public final <T> void addRows(
      Table table, int owner, Collection<T> items, ObjIntConsumer<T> fill) {
    int at = addRows(table, owner, items.size());
    for (T item : items) {
      fill.accept(item, at);
      at += table.stride();
    }
  }

  /** Copies bytes to a position within what has been added. */
  public final void putBytes(int at, byte[] bytes) {
    data.put(at, bytes);
  }

  /** Writes the low 16 bits, for {@link Block#u16}. */
  public final void putShort(int at, int value) {
    data.putShort(at, (short) value);
  }

  /** Fills an {@link Struct#i32} or a {@link Struct#region} field. */
  public final void putInt(int at, int value) {
    data.putInt(at, value);
  }

  /** Fills an {@link Struct#i64} field. */
  public final void putLong(int at, long value) {
    data.putLong(at, value);
  }

  /** Fills an {@link Struct#f32} field. Every NaN is written as the same bits. */
  public final void putFloat(int at, float value) {
    data.putInt(at, Float.floatToIntBits(value));
  }

  /** Fills a {@link Struct#flag} field. */
  public final void putFlag(int at, boolean value) {
    data.putInt(at, value ? 1 : 0);
  }

  /**
   * Fills a {@link Struct#choice} field with the ordinal, so the enum's order is part of the
   * layout.
   */
  public final void putChoice(int at, Enum<?> value) {
    data.putInt(at, value.ordinal());
  }

  /** Points a field at a string. Equal strings are stored once. */
  public final void putString(int at, String text) {
    Integer start = text.isEmpty() ? Integer.valueOf(0) : strings.get(text);
    if (start == null) {
      byte[] bytes = text.getBytes(UTF_8);
      start = reserve(4L + bytes.length);
      data.putInt(start, bytes.length).put(start + 4, bytes);
      strings.put(text, start);
    }
    putInt(at, start);
  }

  /** A copy of all that has been added. */
  public final byte[] toBytes() {
    return Arrays.copyOf(data.array(), size);
  }

  private int reserve(long bytes) {
    int at = (size + 3) & -4;
    long end = at + bytes;
    if (end > FileLayout.MAX_SECTION_SIZE) {
      throw new LimitException(
          "it would take more than " + FileLayout.MAX_SECTION_SIZE + " bytes in a pack");
    }
    if (end > data.capacity()) {
      long capacity = Math.min(Math.max(end, data.capacity() * 2L), FileLayout.MAX_SECTION_SIZE);
      data =
          ByteBuffer.wrap(Arrays.copyOf(data.array(), (int) capacity))
              .order(ByteOrder.LITTLE_ENDIAN);
    }
    size = (int) end;
    return at;
  }
}
