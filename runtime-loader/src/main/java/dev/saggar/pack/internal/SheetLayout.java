package dev.saggar.pack.internal;

import dev.saggar.pack.layout.Struct;
import dev.saggar.pack.layout.Table;

/** A sprite sheet: frames sorted by name. An alias is a frame of its own. */
public final class SheetLayout {
  public static final String TAG = "sheet";
  public static final int VERSION = 1;

  public static final Struct FRAME = new Struct();
  public static final int FRAME_NAME = FRAME.string();
  public static final int FRAME_SPRITE = FRAME.embed(SpriteLayout.SPRITE);

  public static final Struct ROOT = new Struct();
  public static final Table FRAMES = ROOT.table(FRAME, Struct.Order.STRING);

  private SheetLayout() {}
}
