package dev.saggar.engine.input;

import java.util.Arrays;
import java.util.function.Consumer;

/**
 * For hosts: carries input from any thread to the game's, in order. It allocates only to grow past
 * the most events that have ever waited at once. It never drops a press, a release or text; when
 * the game falls far behind, a pointer's or an axis's movements in a row merge into the latest.
 */
public final class InputQueue {
  private static final int BACKLOG = 256;

  private final Object lock = new Object();
  private final InputState state = new InputState();
  private InputEvent[] waiting = grow(new InputEvent[0], BACKLOG);
  private InputEvent[] spare = grow(new InputEvent[0], BACKLOG);
  private int count;

  /** An empty queue. A {@code GameLoop} has its own. */
  public InputQueue() {}

  /** A finger or a mouse button went down or up. */
  public void pointer(int pointer, int button, boolean down, float x, float y) {
    add(
        down ? InputEvent.Type.POINTER_DOWN : InputEvent.Type.POINTER_UP,
        pointer,
        button,
        x,
        y,
        0,
        0);
  }

  /** A finger or {@link InputEvent#MOUSE} moved to a place in the surface's pixels. */
  public void pointerMoved(int pointer, float x, float y) {
    add(InputEvent.Type.POINTER_MOVE, pointer, 0, x, y, 0, 0);
  }

  /** The system took a touch for itself, at a place in the surface's pixels. */
  public void pointerCancelled(int pointer, float x, float y) {
    add(InputEvent.Type.POINTER_CANCEL, pointer, 0, x, y, 0, 0);
  }

  /**
   * The wheel turned to the right and away from the player, with the mouse at a place in pixels.
   */
  public void wheel(float x, float y, float notchesX, float notchesY) {
    add(InputEvent.Type.WHEEL, InputEvent.MOUSE, 0, x, y, notchesX, notchesY);
  }

  /** A key went down or up. Repeats go to {@link #keyRepeated}. */
  public void key(Key key, boolean down) {
    add(down ? InputEvent.Type.KEY_DOWN : InputEvent.Type.KEY_UP, 0, key.ordinal(), 0, 0, 0, 0);
  }

  /** A key that is held down repeated. */
  public void keyRepeated(Key key) {
    add(InputEvent.Type.KEY_REPEAT, 0, key.ordinal(), 0, 0, 0, 0);
  }

  /** A button went down or up, on the pad that the host gives this number. */
  public void padButton(int pad, PadButton button, boolean down) {
    add(
        down ? InputEvent.Type.PAD_DOWN : InputEvent.Type.PAD_UP,
        pad,
        button.ordinal(),
        0,
        0,
        0,
        0);
  }

  /** An axis moved to a value in the range that {@link PadAxis} gives. */
  public void padAxis(int pad, PadAxis axis, float value) {
    add(InputEvent.Type.PAD_AXIS, pad, axis.ordinal(), 0, 0, value, 0);
  }

  /** One character was typed. */
  public void text(int codePoint) {
    add(InputEvent.Type.TEXT, 0, codePoint, 0, 0, 0, 0);
  }

  /** What is held down, as of the last event drained. It belongs to the thread that drains. */
  public InputState state() {
    return state;
  }

  /** Hands over what is waiting. No lock is held meanwhile, so a slow listener delays no host. */
  public void drain(Consumer<InputEvent> listener) {
    InputEvent[] events;
    int taken;
    synchronized (lock) {
      events = waiting;
      taken = count;
      waiting = spare;
      spare = events;
      count = 0;
    }
    for (int i = 0; i < taken; i++) {
      state.apply(events[i]);
      listener.accept(events[i]);
    }
  }

  private void add(
      InputEvent.Type type, int device, int code, float x, float y, float amountX, float amountY) {
    synchronized (lock) {
      InputEvent event = slotFor(type, device, code);
      event.type = type;
      event.device = device;
      event.code = code;
      event.x = x;
      event.y = y;
      event.amountX = amountX;
      event.amountY = amountY;
    }
  }

  private InputEvent slotFor(InputEvent.Type type, int device, int code) {
    if (count >= BACKLOG) {
      for (int i = count - 1; i >= 0 && isMovement(waiting[i].type); i--) {
        InputEvent earlier = waiting[i];
        if (earlier.type == type && earlier.device == device && earlier.code == code) {
          return earlier;
        }
      }
    }
    if (count == waiting.length) {
      waiting = grow(waiting, 2 * count);
    }
    return waiting[count++];
  }

  private static boolean isMovement(InputEvent.Type type) {
    return type == InputEvent.Type.POINTER_MOVE || type == InputEvent.Type.PAD_AXIS;
  }

  private static InputEvent[] grow(InputEvent[] events, int size) {
    InputEvent[] grown = Arrays.copyOf(events, size);
    for (int i = events.length; i < size; i++) {
      grown[i] = new InputEvent();
    }
    return grown;
  }
}
