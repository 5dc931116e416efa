package dev.saggar.pack;

import dev.saggar.pack.internal.Names;
import dev.saggar.pack.internal.SheetLayout;
import dev.saggar.pack.internal.SpriteLayout;
import dev.saggar.pack.layout.AssetBlock;

/**
 * Named frames, sorted by name. {@link #indexOf} and the methods that return numbers allocate
 * nothing.
 */
public final class Sheet {
  private final AssetBlock block;

  Sheet(AssetBlock block) {
    this.block = block;
  }

  /** The asset's path below the asset folder. */
  public String name() {
    return block.name();
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return block.pack();
  }

  /** The number of frames, aliases included. */
  public int frameCount() {
    return SheetLayout.FRAMES.count(block, 0);
  }

  /** A frame's index, or -1. */
  public int indexOf(String frame) {
    return SheetLayout.FRAMES.find(block, 0, Names.normalize(frame));
  }

  /** A frame's id in {@link Pack#regions()}. */
  public int region(int frame) {
    return block.region(block.i32(sprite(frame) + SpriteLayout.REGION));
  }

  /** A frame's {@link Sprite#pivotX}. */
  public float pivotX(int frame) {
    return block.f32(sprite(frame) + SpriteLayout.PIVOT_X);
  }

  /** A frame's {@link Sprite#pivotY}. */
  public float pivotY(int frame) {
    return block.f32(sprite(frame) + SpriteLayout.PIVOT_Y);
  }

  /** A view of one frame, to keep. */
  public Sprite frame(int frame) {
    int row = SheetLayout.FRAMES.row(block, 0, frame);
    return new Sprite(block, row + SheetLayout.FRAME_SPRITE, row + SheetLayout.FRAME_NAME);
  }

  /** A view of one frame, to keep. A wrong name throws {@link LookupException}. */
  public Sprite frame(String name) {
    int frame = indexOf(name);
    if (frame < 0) {
      throw new LookupException(
          "there is no frame \""
              + name
              + "\" in "
              + name()
              + Names.suggest(name, SheetLayout.FRAMES.keys(block, 0)));
    }
    return frame(frame);
  }

  private int sprite(int frame) {
    return SheetLayout.FRAMES.row(block, 0, frame) + SheetLayout.FRAME_SPRITE;
  }
}
