package dev.saggar.pack;

import org.jspecify.annotations.Nullable;

/** Names one string of a table, as an {@link AssetId} names an asset. */
public final class StringId {
  private final String table;
  private final String key;

  /** An id from an asset's name and a key. Neither is checked until it is looked up. */
  public StringId(String table, String key) {
    this.table = table;
    this.key = key;
  }

  /** The name of the asset that holds it. */
  public String table() {
    return table;
  }

  /** The string's key. */
  public String key() {
    return key;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StringId that && table.equals(that.table) && key.equals(that.key);
  }

  @Override
  public int hashCode() {
    return 31 * table.hashCode() + key.hashCode();
  }

  @Override
  public String toString() {
    return key + " in " + table;
  }
}
