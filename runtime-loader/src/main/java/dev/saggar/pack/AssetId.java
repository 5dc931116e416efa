package dev.saggar.pack;

import org.jspecify.annotations.Nullable;

/**
 * An asset's name together with its type. A build can generate a class of these, so that a wrong
 * name or type does not compile.
 *
 * @param <T> the view that a look-up returns
 */
public final class AssetId<T> {
  private final AssetType<T> type;
  private final String name;

  /** An id, which is not checked until it is looked up. */
  public AssetId(AssetType<T> type, String name) {
    this.type = type;
    this.name = name;
  }

  /** The type that a look-up asks for. */
  public AssetType<T> type() {
    return type;
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AssetId<?> that && type.equals(that.type) && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
