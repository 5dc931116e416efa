package dev.saggar.pack;

import org.jspecify.annotations.Nullable;

/** Names one animation of a file of animations, as an {@link AssetId} names an asset. */
public final class AnimationId {
  private final String file;
  private final String name;

  /** An id from an asset's name and an animation's. Neither is checked until it is looked up. */
  public AnimationId(String file, String name) {
    this.file = file;
    this.name = name;
  }

  /** The name of the asset that holds it. */
  public String file() {
    return file;
  }

  /** The animation's name within its file. */
  public String name() {
    return name;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AnimationId that && file.equals(that.file) && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return 31 * file.hashCode() + name.hashCode();
  }

  @Override
  public String toString() {
    return name + " in " + file;
  }
}
