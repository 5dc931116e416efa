package dev.saggar.pack;

import org.jspecify.annotations.Nullable;

/** Names one frame of a sheet, as an {@link AssetId} names an asset. */
public final class FrameId {
  private final String sheet;
  private final String name;

  /** An id from an asset's name and a frame's. Neither is checked until it is looked up. */
  public FrameId(String sheet, String name) {
    this.sheet = sheet;
    this.name = name;
  }

  /** The name of the asset that holds it. */
  public String sheet() {
    return sheet;
  }

  /** The frame's name within its sheet. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FrameId that && sheet.equals(that.sheet) && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return 31 * sheet.hashCode() + name.hashCode();
  }

  @Override
  public String toString() {
    return name + " in " + sheet;
  }
}
