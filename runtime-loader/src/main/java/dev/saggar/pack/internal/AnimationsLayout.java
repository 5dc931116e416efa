package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Block;
import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** Frame animations, sorted by name. Each frame holds its sprite, so no sheet is needed. */
public final class AnimationsLayout {
  public static final String TAG = "animations";
  public static final int VERSION = 1;

  public static final Struct FRAME = new Struct();
  public static final int FRAME_NAME = FRAME.string();
  public static final int FRAME_END = FRAME.f32();
  public static final int FRAME_SPRITE = FRAME.embed(SpriteLayout.SPRITE);
  public static final int FRAME_NOTIFICATION = FRAME.embed(ValueLayout.TREE);

  public static final Struct ANIMATION = new Struct();
  public static final int NAME = ANIMATION.string();
  public static final int LOOPS = ANIMATION.i32();
  public static final int RESTORES = ANIMATION.flag();
  public static final Table FRAMES = ANIMATION.table(FRAME, Struct.Order.NONE);

  public static final Struct ROOT = new Struct();
  public static final Table ANIMATIONS = ROOT.table(ANIMATION, Struct.Order.STRING);

  static {
    ANIMATION.rule(AnimationsLayout::frameCount);
  }

  private AnimationsLayout() {}

  /** The frames of the animation at {@code at}, after checking that there is one to show. */
  public static int frameCount(Block block, int at) {
    int count = FRAMES.count(block, at);
    if (count == 0) {
      throw block.damaged("an animation has no frames");
    }
    return count;
  }
}
