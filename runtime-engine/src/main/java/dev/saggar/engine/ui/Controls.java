package dev.saggar.engine.ui;

import dev.saggar.engine.graphics.Camera;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.scene.Node;
import dev.saggar.engine.scene.TouchRouter;
import org.jspecify.annotations.Nullable;

/**
 * Runs the controls and layouts of a tree: it routes touches, and moves the focus by the arrows,
 * Tab, a pad's cross and its left stick. The focus shows only while the player uses those. A stage
 * has one for each scene; without a stage, call {@link #input} and {@link #update} yourself.
 */
public final class Controls {
  private static final float STICK_ON = 0.6f;
  private static final float STICK_OFF = 0.3f;
  private static final float FIRST_REPEAT = 0.4f;
  private static final float REPEAT = 0.12f;

  private final Node root;
  private final TouchRouter router;
  private final Focus focus;
  private boolean shifted;

  // The direction that a pad holds, which repeats as a key does.
  private int heldAcross;
  private int heldDown;
  private float untilRepeat;

  /** For a tree that is drawn from this root. */
  public Controls(Node root) {
    this.root = root;
    router = new TouchRouter(root);
    focus = new Focus(root);
  }

  /**
   * Takes any event, with the camera that the tree is drawn through. Returns whether a node used
   * it.
   */
  public boolean input(InputEvent event, Camera camera) {
    InputEvent.Type type = event.type();
    if (type == InputEvent.Type.POINTER_MOVE) {
      return router.route(event, camera);
    }
    boolean routed = router.route(event, camera);
    Control before = focus.current();
    if (type == InputEvent.Type.POINTER_DOWN && before != null && !before.landed) {
      before.leave();
    }
    focus.setShown(focus.isShown() && type != InputEvent.Type.POINTER_DOWN);
    Control control = focus.current();
    if (control == null || routed) {
      return routed;
    }

    return control.intercept(event)
        || switch (type) {
          case KEY_DOWN, KEY_REPEAT, KEY_UP -> key(control, event.key(), type);
          case PAD_DOWN, PAD_UP ->
              button(control, event.padButton(), type == InputEvent.Type.PAD_DOWN);
          case PAD_AXIS -> stick(event.padAxis(), event.value());
          default -> false;
        };
  }

  /**
   * Lays the tree out, and keeps touches and the focus right. Call it between the tree's update and
   * its drawing.
   */
  public void update(float seconds) {
    Widget.arrangeTree(root);
    router.update();
    focus.refresh();
    if (focus.current() == null) {
      // Their release would go unheard.
      hold(0, 0);
      shifted = false;
    }
    untilRepeat -= seconds;
    if ((heldAcross != 0 || heldDown != 0) && untilRepeat <= 0) {
      untilRepeat = REPEAT;
      step(heldAcross, heldDown);
    }
  }

  /** Cancels touches, held directions and typing, as when the tree is covered. */
  public void cancel() {
    router.cancel();
    hold(0, 0);
    shifted = false;
    Control control = focus.current();
    if (control != null) {
      control.leave();
    }
  }

  /** The control that keys go to, which at first is the first; or null if there is none. */
  public @Nullable Control focused() {
    return focus.current();
  }

  /** Gives a control the focus, and scrolls to it. */
  public void focus(Control control) {
    focus.moveTo(control);
  }

  /** Whether the player last used keys or a pad. */
  public boolean isFocusShown() {
    return focus.isShown();
  }

  /** Shows or hides the focus until the player's next input. */
  public void setFocusShown(boolean shown) {
    focus.setShown(shown);
  }

  private boolean key(Control control, Key key, InputEvent.Type type) {
    if (key == Key.LEFT_SHIFT || key == Key.RIGHT_SHIFT) {
      shifted = type != InputEvent.Type.KEY_UP;
    }
    return type != InputEvent.Type.KEY_UP
        && switch (key) {
          case LEFT -> step(-1, 0);
          case RIGHT -> step(1, 0);
          case UP -> step(0, -1);
          case DOWN -> step(0, 1);
          case TAB -> {
            focus.setShown(true);
            focus.cycle(shifted ? -1 : 1);
            yield true;
          }
          case ENTER, SPACE -> type == InputEvent.Type.KEY_REPEAT || press(control);
          default -> false;
        };
  }

  private boolean button(Control control, PadButton button, boolean down) {
    int sign = down ? 1 : 0;
    return switch (button) {
      case LEFT -> hold(-sign, 0);
      case RIGHT -> hold(sign, 0);
      case UP -> hold(0, -sign);
      case DOWN -> hold(0, sign);
      case A -> down && press(control);
      default -> false;
    };
  }

  private boolean stick(PadAxis axis, float value) {
    int held = axis == PadAxis.LEFT_X ? heldAcross : axis == PadAxis.LEFT_Y ? heldDown : 0;
    if (held != 0 && value * held < STICK_OFF) {
      hold(0, 0);
    }
    int sign =
        Math.abs(value) < STICK_ON || heldAcross != 0 || heldDown != 0 ? 0 : value < 0 ? -1 : 1;
    return sign != 0
        && (axis == PadAxis.LEFT_X ? hold(sign, 0) : axis == PadAxis.LEFT_Y && hold(0, sign));
  }

  private boolean hold(int across, int down) {
    heldAcross = across;
    heldDown = down;
    untilRepeat = FIRST_REPEAT;
    return (across != 0 || down != 0) && step(across, down);
  }

  private boolean step(int across, int down) {
    focus.setShown(true);
    Control control = focus.current();
    if (control != null && !control.step(across, down)) {
      focus.move(across, down);
    }
    return true;
  }

  private boolean press(Control control) {
    focus.setShown(true);
    control.press();
    return true;
  }
}
