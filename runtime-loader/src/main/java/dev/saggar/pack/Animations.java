package dev.saggar.pack;

import dev.saggar.pack.internal.AnimationsLayout;
import dev.saggar.pack.internal.Names;
import dev.saggar.pack.layout.AssetBlock;

/** The frame animations of one file, sorted by name. */
public final class Animations {
  private final AssetBlock block;

  Animations(AssetBlock block) {
    this.block = block;
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return block.name();
  }

  /** The number of animations. */
  public int count() {
    return AnimationsLayout.ANIMATIONS.count(block, 0);
  }

  /** An animation's index, or -1. */
  public int indexOf(String animation) {
    return AnimationsLayout.ANIMATIONS.find(block, 0, Names.normalize(animation));
  }

  /**
   * A new view of an animation, in order of name.
   *
   * @throws IndexOutOfBoundsException unless the index is below {@link #count}
   */
  public Animation get(int index) {
    return new Animation(block, AnimationsLayout.ANIMATIONS.row(block, 0, index));
  }

  /** A wrong name throws {@link LookupException}. */
  public Animation get(String name) {
    int index = indexOf(name);
    if (index < 0) {
      throw new LookupException(
          "there is no animation \""
              + name
              + "\" in "
              + name()
              + Names.suggest(name, AnimationsLayout.ANIMATIONS.keys(block, 0)));
    }
    return get(index);
  }
}
