package dev.saggar.engine.ui;

import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.scene.Touch;
import dev.saggar.engine.scene.TouchListener;

/**
 * A node that the player works by touch or the mouse, or by keys or a pad while it has the focus.
 * It follows one finger at a time.
 */
public abstract class Control extends Widget {
  /** Whether a finger is on it. */
  boolean pressed;

  /** Whether it has the focus, and that is shown. */
  boolean highlighted;

  /** Whether a finger has landed on it since its {@link Controls} last looked. */
  boolean landed;

  private boolean enabled = true;
  private boolean focusable = true;
  private boolean held;
  private int finger;

  Control() {
    setTouchListener(
        new TouchListener() {
          @Override
          public boolean onTouch(Touch touch) {
            return follow(touch);
          }

          @Override
          public boolean onWheel(float notchesX, float notchesY) {
            return enabled && wheel(notchesX, notchesY);
          }

          @Override
          public boolean isContainer() {
            return scrolls();
          }
        });
  }

  /** Whether it works; true at first. */
  public final boolean isEnabled() {
    return enabled;
  }

  /** A disabled control does nothing, but still shields what is behind it. */
  public final void setEnabled(boolean enabled) {
    this.enabled = enabled;
  }

  /** With false, keys and pads pass it by, as suits a button over a game that they steer. */
  public final void setFocusable(boolean focusable) {
    this.focusable = focusable;
  }

  boolean takesFocus() {
    return enabled && focusable;
  }

  /** Its finger's every phase. A lift on it presses it, unless this is overridden. */
  void touch(Touch touch) {
    if (touch.phase() == Touch.Phase.UP && touch.isInside()) {
      press();
    }
  }

  /** Enter, the space bar or a pad's A. */
  void press() {}

  /** An arrow, as -1 or 1 along one axis. Returns false to let the focus move. */
  boolean step(int across, int down) {
    return false;
  }

  /** Any event but a pointer's, before anything else gets it. Returns whether it is used up. */
  boolean intercept(InputEvent event) {
    return false;
  }

  boolean wheel(float notchesX, float notchesY) {
    return false;
  }

  boolean scrolls() {
    return false;
  }

  /** It has lost the focus, or its scene the input. */
  void leave() {}

  private boolean follow(Touch touch) {
    Touch.Phase phase = touch.phase();
    if (phase == Touch.Phase.DOWN) {
      if (held) {
        return true;
      }
      held = true;
      landed = true;
      finger = touch.finger();
    } else if (!held || touch.finger() != finger) {
      return true;
    }
    held = phase == Touch.Phase.DOWN || phase == Touch.Phase.MOVE;
    pressed = held && touch.isInside();
    if (enabled) {
      touch(touch);
    }
    return true;
  }
}
