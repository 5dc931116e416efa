package dev.saggar.sample;

import dev.saggar.engine.input.InputState;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.Touch;
import dev.saggar.engine.scene.TouchListener;
import org.jspecify.annotations.Nullable;

/** Where the player wants to go, from keys, a game pad, or a finger or the mouse held down. */
final class Steering implements TouchListener {
  private static final float DEAD_ZONE = 0.25f;

  /** Pixels from a pointer at which the potter has arrived. */
  private static final float ARRIVED = 4;

  private float x;
  private float y;

  /** The latest finger that no button has taken. */
  private @Nullable Touch finger;

  @Override
  public boolean onTouch(Touch touch) {
    if (touch.phase() == Touch.Phase.DOWN) {
      finger = touch;
    } else if (touch.phase() != Touch.Phase.MOVE && touch.equals(finger)) {
      finger = null;
    }
    return true;
  }

  void read(InputState input, Node world, Potter potter) {
    x =
        held(input, Key.RIGHT, Key.D, PadButton.RIGHT)
            - held(input, Key.LEFT, Key.A, PadButton.LEFT);
    y = held(input, Key.DOWN, Key.S, PadButton.DOWN) - held(input, Key.UP, Key.W, PadButton.UP);
    if (x == 0 && y == 0) {
      take(input.axis(PadAxis.LEFT_X), input.axis(PadAxis.LEFT_Y), DEAD_ZONE);
    }
    if (x == 0 && y == 0 && finger != null) {
      take(
          (finger.x() - world.x()) / world.scaleX() - potter.x,
          (finger.y() - world.y()) / world.scaleY() - potter.y,
          ARRIVED);
    }
    float length = Math.max(1, (float) Math.sqrt(x * x + y * y));
    x /= length;
    y /= length;
  }

  /** With {@link #y}, a direction no longer than 1. */
  float x() {
    return x;
  }

  float y() {
    return y;
  }

  private void take(float towardsX, float towardsY, float least) {
    if (towardsX * towardsX + towardsY * towardsY > least * least) {
      x = towardsX;
      y = towardsY;
    }
  }

  private static float held(InputState input, Key arrow, Key letter, PadButton button) {
    return input.isDown(arrow) || input.isDown(letter) || input.isDown(button) ? 1 : 0;
  }
}
