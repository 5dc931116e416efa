package dev.saggar.pack.internal;

import dev.saggar.pack.Value;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A tree of typed values: the data asset, and every set of properties. */
public final class ValueLayout {
  public static final String TAG = "data";
  public static final int VERSION = 1;

  /** How deep lists and dictionaries may nest. */
  public static final int MAX_DEPTH = 512;

  public static final Value.Kind[] KINDS = Value.Kind.values();

  public static final Struct TREE = new Struct();
  public static final int KEY = TREE.string();
  public static final int KIND = TREE.choice(KINDS.length);
  public static final int TYPE_NAME = TREE.string();

  /** A number, a string pointer or one of the two tables below, according to the kind. */
  public static final int PAYLOAD = TREE.i64();

  public static final Table MEMBERS = new Table(PAYLOAD, TREE.size());
  public static final Table BYTES = new Table(PAYLOAD, 1);

  static {
    Struct string = beforePayload();
    string.string();
    Struct bytes = beforePayload();
    bytes.array(1);
    Struct list = beforePayload();
    list.table(TREE, Struct.Order.NONE);
    Struct dictionary = beforePayload();
    dictionary.table(TREE, Struct.Order.STRING);
    TREE.when(KIND, Value.Kind.STRING.ordinal(), string);
    TREE.when(KIND, Value.Kind.FILE.ordinal(), string);
    TREE.when(KIND, Value.Kind.BYTES.ordinal(), bytes);
    TREE.when(KIND, Value.Kind.LIST.ordinal(), list);
    TREE.when(KIND, Value.Kind.DICTIONARY.ordinal(), dictionary);
  }

  private ValueLayout() {}

  /** A record whose next field lies where the payload does. */
  private static Struct beforePayload() {
    Struct reading = new Struct();
    while (reading.size() < PAYLOAD) {
      reading.i32();
    }
    return reading;
  }
}
