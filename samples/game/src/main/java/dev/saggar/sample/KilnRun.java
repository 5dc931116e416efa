package dev.saggar.sample;

import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.graphics.Filter;
import dev.saggar.engine.stage.Scene;
import dev.saggar.engine.stage.Stage;
import dev.saggar.engine.stage.Transition;
import org.jspecify.annotations.Nullable;

/** The potter carries pots to the kiln before time runs out. */
public final class KilnRun extends Stage {
  /** The width of a window that suits it, in the art's pixels. */
  public static final int WIDTH = 400;

  public static final int HEIGHT = 240;

  static final int NIGHT = 0x1c1418;
  static final Transition FADE = Transition.fade(0.5f, NIGHT);
  static final Transition MELT = Transition.crossFade(0.2f);

  /** The round that is on the stage, if there is one. */
  @Nullable Play play;

  private boolean wasHidden;

  /** Every screen fits a square, so a phone may be held either way. */
  public KilnRun() {
    super(Camera.Viewport.PIXEL_EXTEND, HEIGHT, HEIGHT);
  }

  @Override
  protected Scene firstScene() {
    batch().setFilter(Filter.NEAREST);
    setBackground(NIGHT);
    context().services().display().keepAwake(true);
    Options.apply(context());
    context().audio().playMusic(context().content().sound(Assets.Sounds.THEME));
    byte[] saved = context().savedState();
    if (saved == null) {
      return new Title();
    }
    push(new Pause(), Transition.CUT);
    return new Play(saved);
  }

  /** A player who comes back finds the round waiting. */
  @Override
  public void pause() {
    wasHidden = true;
    super.pause();
  }

  @Override
  public void update(float seconds) {
    super.update(seconds);
    if (wasHidden && !isChanging()) {
      wasHidden = false;
      if (top() instanceof Play) {
        push(new Pause(), Transition.CUT);
      }
    }
  }

  @Override
  public byte @Nullable [] saveState() {
    return play == null ? null : play.save();
  }
}
