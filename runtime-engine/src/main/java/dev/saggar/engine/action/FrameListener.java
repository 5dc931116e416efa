package dev.saggar.engine.action;

import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.pack.Value;

/** Hears of the frames that an artist has marked in an animation. */
public interface FrameListener {
  /** A frame with a notification was reached, even if the update was too long for it to be seen. */
  void onFrame(SpriteNode node, int frame, Value notification);
}
