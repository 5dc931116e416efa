package dev.saggar.engine.action;

import dev.saggar.engine.animation.SpriteAnimation;
import dev.saggar.engine.graphics.TextureRegion;
import dev.saggar.engine.scene.Action;
import dev.saggar.engine.scene.Playback;
import dev.saggar.engine.scene.SpriteNode;
import dev.saggar.pack.Animation;
import dev.saggar.pack.Value;
import org.jspecify.annotations.Nullable;

/** Shows an animation's frames on a sprite. */
final class Animate implements Action {
  private final SpriteAnimation frames;
  private final boolean backwards;
  private final boolean restores;
  private final @Nullable FrameListener listener;

  /** Read ahead, since each is an object. Null where a frame has none. */
  private final @Nullable Value[] notifications;

  Animate(SpriteAnimation frames, @Nullable FrameListener listener, boolean backwards) {
    this.backwards = backwards;
    this.frames = frames;
    this.listener = listener;
    Animation animation = frames.isFromPack() ? frames.animation() : null;
    restores = animation != null && animation.restoresOriginalFrame();
    notifications = new Value[frames.frameCount()];
    for (int i = 0; animation != null && listener != null && i < notifications.length; i++) {
      Value value = animation.notification(i);
      if (value.kind() == Value.Kind.DICTIONARY && value.size() > 0) {
        notifications[i] = value;
      }
    }
  }

  @Override
  public Run bind(Playback playback) {
    if (!(playback.node() instanceof SpriteNode sprite)) {
      throw new IllegalArgumentException(
          "only a SpriteNode can play "
              + (frames.isFromPack()
                  ? "the animation \"" + frames.animation().name() + "\""
                  : "an animation"));
    }
    return new Whole(sprite, new Repeat(playback, frames.loops(), new Loop(playback, sprite)));
  }

  @Override
  public Action reversed() {
    return new Animate(frames, listener, !backwards);
  }

  /** The frame that is shown in a turn, and the other way round. */
  private int index(int turn) {
    return backwards ? notifications.length - 1 - turn : turn;
  }

  /** All the loops, and the frame that is left showing. */
  private final class Whole implements Run {
    private final SpriteNode sprite;
    private final Run loops;
    private TextureRegion last = frames.frame(index(notifications.length - 1));

    Whole(SpriteNode sprite, Run loops) {
      this.sprite = sprite;
      this.loops = loops;
    }

    @Override
    public void start() {
      if (restores) {
        last = sprite.region();
      }
      loops.start();
    }

    @Override
    public float advance(float seconds) {
      float left = loops.advance(seconds);
      if (left >= 0) {
        sprite.setRegion(last);
      }
      return left;
    }
  }

  /** One pass through the frames. */
  private final class Loop implements Run {
    private final Playback playback;
    private final SpriteNode sprite;
    private double elapsed;
    private int next;

    Loop(Playback playback, SpriteNode sprite) {
      this.playback = playback;
      this.sprite = sprite;
    }

    @Override
    public void start() {
      elapsed = 0;
      next = 0;
    }

    @Override
    public float advance(float seconds) {
      elapsed += seconds;
      int reached =
          index(
              frames.indexAt(
                  backwards
                      ? Math.nextDown(frames.duration() - (float) elapsed)
                      : (float) elapsed));
      for (; next <= reached && playback.isRunning(); next++) {
        sprite.setRegion(frames.frame(index(next)));
        Value notification = notifications[index(next)];
        if (listener != null && notification != null) {
          listener.onFrame(sprite, index(next), notification);
        }
      }
      double over = elapsed - frames.duration();
      return over >= 0 ? (float) Math.min(over, seconds) : UNFINISHED;
    }
  }
}
