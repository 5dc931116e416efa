package dev.saggar.pack;

import dev.saggar.pack.internal.AnimationsLayout;
import dev.saggar.pack.internal.SpriteLayout;
import dev.saggar.pack.layout.AssetBlock;

/** A run of frames. Times are seconds, and the methods that return numbers allocate nothing. */
public final class Animation {
  private final AssetBlock block;
  private final int at;

  Animation(AssetBlock block, int at) {
    this.block = block;
    this.at = at;
  }

  /** The animation's name within its file. */
  public String name() {
    return block.string(at + AnimationsLayout.NAME);
  }

  /** The pack that holds it, as the variant that it was looked up in. */
  public Pack pack() {
    return block.pack();
  }

  /** How often the frames play; -1 is for ever. */
  public int loops() {
    return block.i32(at + AnimationsLayout.LOOPS);
  }

  /** Whether a sprite goes back to its own picture when the animation ends. */
  public boolean restoresOriginalFrame() {
    return block.flag(at + AnimationsLayout.RESTORES);
  }

  /** At least 1. */
  public int frameCount() {
    return AnimationsLayout.frameCount(block, at);
  }

  /** The length of one loop. */
  public float duration() {
    return frameEnd(frameCount() - 1);
  }

  /** When a frame gives way to the next, counted from the start of the loop. */
  public float frameEnd(int frame) {
    return block.f32(row(frame) + AnimationsLayout.FRAME_END);
  }

  /** The frame that shows at a time within one loop. Later times give the last frame. */
  public int frameAt(float seconds) {
    int low = 0;
    int high = frameCount() - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (frameEnd(middle) <= seconds) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** A frame's id in {@link Pack#regions()}. */
  public int region(int frame) {
    return block.region(
        block.i32(row(frame) + AnimationsLayout.FRAME_SPRITE + SpriteLayout.REGION));
  }

  /** A view of one frame, to keep. */
  public Sprite frame(int frame) {
    int row = row(frame);
    return new Sprite(
        block, row + AnimationsLayout.FRAME_SPRITE, row + AnimationsLayout.FRAME_NAME);
  }

  /** The dictionary that the artist attached to a frame, usually empty. */
  public Value notification(int frame) {
    return new Value(block, row(frame) + AnimationsLayout.FRAME_NOTIFICATION);
  }

  private int row(int frame) {
    return AnimationsLayout.FRAMES.row(block, at, frame);
  }
}
