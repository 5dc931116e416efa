package dev.saggar.pack.layout;

import java.util.ArrayList;
import java.util.List;

/**
 * Declares a record field by field. Each call appends a field and returns its offset, so a layout
 * is stated once and its writer, its view and its verification all follow from it. Declare a row in
 * full before the table that holds it, and all of it in static initialisers.
 */
public final class Struct {
  /** A rule about one record that its fields' types do not state. */
  public interface Rule {
    /** Throws {@link Block#damaged} if the record at {@code at} breaks the rule. */
    void check(Block block, int at);
  }

  /** What the rows of a table are sorted by: always their first field. */
  public enum Order {
    NONE,
    I32,
    I64,
    STRING
  }

  private interface Check {
    void run(Walk walk, int at);
  }

  /** A pass over one block. Rows never overlap, so their sum bounds the work on damaged data. */
  private static final class Walk {
    final Block block;
    long bytesLeft;

    Walk(Block block) {
      this.block = block;
      this.bytesLeft = block.size();
    }
  }

  private final List<Check> checks = new ArrayList<>();
  private final List<Table> tables = new ArrayList<>();
  private int size;

  /** The record's size in bytes. */
  public int size() {
    return size;
  }

  public int i32() {
    return append(4);
  }

  public int i64() {
    return append(8);
  }

  public int f32() {
    return append(4);
  }

  /** A 32-bit 0 or 1. */
  public int flag() {
    return choice(2);
  }

  /** A 32-bit number from 0 to {@code count - 1}, such as an enum's ordinal. */
  public int choice(int count) {
    int field = append(4);
    checks.add((walk, at) -> walk.block.index(at + field, count));
    return field;
  }

  /** A pointer to a string. */
  public int string() {
    int field = append(4);
    checks.add((walk, at) -> walk.block.stringLength(at + field));
    return field;
  }

  /** The asset's own number for a region, or -1 for none. */
  public int region() {
    int field = append(4);
    checks.add(
        (walk, at) -> {
          int local = walk.block.i32(at + field);
          if (local != -1) {
            ((AssetBlock) walk.block).region(local);
          }
        });
    return field;
  }

  /** Another record, inline. */
  public int embed(Struct inner) {
    int field = append(inner.size);
    checks.add((walk, at) -> inner.visit(walk, at + field));
    return field;
  }

  /** A table of plain values, each {@code stride} bytes long. */
  public Table array(int stride) {
    Table table = new Table(append(8), stride);
    tables.add(table);
    return table;
  }

  /** A table of records. */
  public Table table(Struct row, Order order) {
    Table table = array(row.size);
    checks.add(
        (walk, at) -> {
          int count = table.count(walk.block, at);
          walk.bytesLeft -= (long) count * row.size;
          if (walk.bytesLeft < 0) {
            throw walk.block.damaged("its tables overlap");
          }
          for (int i = 0; i < count; i++) {
            int position = table.row(walk.block, at, i);
            row.visit(walk, position);
            if (i > 0 && !inOrder(walk.block, order, position - row.size, position)) {
              throw walk.block.damaged("the row at byte " + position + " is out of order");
            }
          }
        });
    return table;
  }

  /** Adds a rule to {@link #verify}. */
  public void rule(Rule rule) {
    checks.add((walk, at) -> rule.check(walk.block, at));
  }

  /** Checks that the record and its own tables lie inside the block, in constant time. */
  public void checkBounds(Block block, int at) {
    block.checked(at, size);
    for (int i = 0; i < tables.size(); i++) {
      tables.get(i).count(block, at);
    }
  }

  /** Checks the record and everything that it points to. */
  public void verify(Block block, int at) {
    visit(new Walk(block), at);
  }

  private void visit(Walk walk, int at) {
    checkBounds(walk.block, at);
    for (Check check : checks) {
      check.run(walk, at);
    }
  }

  private static boolean inOrder(Block block, Order order, int before, int after) {
    return switch (order) {
      case NONE -> true;
      case I32 -> block.i32(before) < block.i32(after);
      case I64 -> block.i64(before) < block.i64(after);
      case STRING -> block.compare(before, block.string(after)) <= 0;
    };
  }

  private int append(int bytes) {
    size += bytes;
    return size - bytes;
  }
}
