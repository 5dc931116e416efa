package dev.saggar.engine.animation;

import dev.saggar.engine.graphics.PackTextures;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.pack.Animation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An animation's frames as things to draw. It keeps no time, so any number of sprites can share it.
 */
public final class SpriteAnimation {
  private final @Nullable Animation animation;
  private final TextureRegion[] frames;
  private final float duration;

  /** Makes a region for each frame, and uploads nothing. */
  public SpriteAnimation(PackTextures textures, Animation animation) {
    this.animation = animation;
    duration = animation.duration();
    frames = new TextureRegion[animation.frameCount()];
    for (int i = 0; i < frames.length; i++) {
      frames[i] = textures.region(animation.frame(i));
    }
  }

  /**
   * An animation made in code, which plays once and shows each frame for the same time.
   *
   * @throws IllegalArgumentException if there is no frame, or the time is not above 0
   */
  public SpriteAnimation(List<TextureRegion> frames, float secondsEach) {
    if (frames.isEmpty() || !(secondsEach > 0)) {
      throw new IllegalArgumentException(
          "an animation cannot be " + frames.size() + " frames of " + secondsEach + " seconds");
    }
    this.animation = null;
    this.frames = frames.toArray(new TextureRegion[0]);
    duration = secondsEach * frames.size();
  }

  /** Whether it has an {@link #animation}. */
  public boolean isFromPack() {
    return animation != null;
  }

  /**
   * Its timing, loops and notifications.
   *
   * @throws IllegalStateException if it was made in code
   */
  public Animation animation() {
    if (animation == null) {
      throw new IllegalStateException("this animation was made in code, and is in no pack");
    }
    return animation;
  }

  /** The number of frames. */
  public int frameCount() {
    return frames.length;
  }

  /** The seconds that one pass takes. */
  public float duration() {
    return duration;
  }

  /** How often it plays; -1 is for ever. */
  public int loops() {
    return animation == null ? 1 : animation.loops();
  }

  /** A frame by its index. */
  public TextureRegion frame(int index) {
    return frames[index];
  }

  /** The index of the frame at a time within one pass. */
  public int indexAt(float seconds) {
    return animation == null
        ? Math.max(0, Math.min(frames.length - 1, (int) (seconds / duration * frames.length)))
        : animation.frameAt(seconds);
  }

  /** The frame at a time since the start. After the animation's loops, the last frame stays. */
  public TextureRegion frameAt(float seconds) {
    boolean isOver = loops() >= 0 && seconds >= (double) loops() * duration;
    return isOver ? frames[frames.length - 1] : loopedFrameAt(seconds);
  }

  /** The frame at a time since the start, as if the animation looped for ever. */
  public TextureRegion loopedFrameAt(float seconds) {
    return frames[indexAt(seconds % duration)];
  }
}
