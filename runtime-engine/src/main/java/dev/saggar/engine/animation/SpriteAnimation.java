package dev.saggar.engine.animation;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Animation;

/**
 * An animation's frames as things to draw. It keeps no time, so any number of sprites can share it.
 */
public final class SpriteAnimation {
  private final Animation animation;
  private final TextureRegion[] frames;

  /** Makes a region for each frame, and uploads nothing. */
  public SpriteAnimation(PackTextures textures, Animation animation) {
    this.animation = animation;
    frames = new TextureRegion[animation.frameCount()];
    for (int i = 0; i < frames.length; i++) {
      frames[i] = textures.region(animation.frame(i));
    }
  }

  /** Its timing, loops and notifications. */
  public Animation animation() {
    return animation;
  }

  /** A frame by its index. */
  public TextureRegion frame(int index) {
    return frames[index];
  }

  /** The frame at a time since the start. After the animation's loops, the last frame stays. */
  public TextureRegion frameAt(float seconds) {
    int loops = animation.loops();
    boolean isOver = loops >= 0 && seconds >= (double) loops * animation.duration();
    return isOver ? frames[frames.length - 1] : loopedFrameAt(seconds);
  }

  /** The frame at a time since the start, as if the animation looped for ever. */
  public TextureRegion loopedFrameAt(float seconds) {
    return frames[animation.frameAt(seconds % animation.duration())];
  }
}
