package dev.saggar.pack.internal;

import dev.saggar.pack.Value;
import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A tree of typed values: the data asset, and every set of properties. */
public final class ValueLayout {
  public static final String TAG = "data";
  public static final int VERSION = 1;

  /** How deep lists and dictionaries may nest. */
  public static final int MAX_DEPTH = 512;

  public static final Value.Kind[] KINDS = Value.Kind.values();

  public static final Struct VALUE = new Struct();
  public static final int KEY = VALUE.string();
  public static final int KIND = VALUE.choice(KINDS.length);
  public static final int TYPE_NAME = VALUE.string();

  /** A number, a string pointer or one of the two tables below, according to the kind. */
  public static final int PAYLOAD = VALUE.i64();

  public static final Table MEMBERS = new Table(PAYLOAD, VALUE.size());
  public static final Table BYTES = new Table(PAYLOAD, 1);

  /** The same fields, verified with all their descendants. */
  public static final Struct TREE = new Struct();

  static {
    TREE.embed(VALUE);
    TREE.rule((block, at) -> verify(block, at, 0, block.size() / VALUE.size()));
  }

  private ValueLayout() {}

  /** Returns how many more values the block has room for, which bounds the walk. */
  private static int verify(Block block, int at, int depth, int room) {
    if (depth > MAX_DEPTH || room == 0) {
      throw block.damaged("its values nest too deeply or overlap");
    }
    VALUE.verify(block, at);
    int left = room - 1;
    switch (block.choice(at + KIND, KINDS)) {
      case STRING, FILE -> block.string(at + PAYLOAD);
      case BYTES -> BYTES.count(block, at);
      case LIST, DICTIONARY -> {
        for (int i = 0, count = MEMBERS.count(block, at); i < count; i++) {
          left = verify(block, MEMBERS.row(block, at, i), depth + 1, left);
        }
      }
      default -> {}
    }
    return left;
  }
}
