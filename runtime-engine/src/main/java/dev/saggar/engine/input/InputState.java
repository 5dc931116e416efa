package dev.saggar.engine.input;

import java.util.ArrayList;
import java.util.List;

/**
 * What is held down now. A press and release within one frame never show here, so take taps from
 * the events.
 */
public final class InputState {
  private static final class Pointer {
    int id;
    float x;
    float y;
  }

  private static final class Pad {
    final int id;
    final boolean[] buttons = new boolean[PadButton.values().length];
    final float[] axes = new float[PadAxis.values().length];

    Pad(int id) {
      this.id = id;
    }
  }

  private final boolean[] keys = new boolean[Key.values().length];
  private final List<Pad> pads = new ArrayList<>();

  /** Those that are down, then spare ones. */
  private final List<Pointer> pointers = new ArrayList<>();

  private int pointerCount;

  InputState() {}

  /** Whether the key is held. */
  public boolean isDown(Key key) {
    return keys[key.ordinal()];
  }

  /** Whether the button is down on any pad. */
  public boolean isDown(PadButton button) {
    for (int i = 0; i < pads.size(); i++) {
      if (pads.get(i).buttons[button.ordinal()]) {
        return true;
      }
    }
    return false;
  }

  /** The axis on the pad where it is pushed furthest, with no dead zone. */
  public float axis(PadAxis axis) {
    float furthest = 0;
    for (int i = 0; i < pads.size(); i++) {
      float value = pads.get(i).axes[axis.ordinal()];
      furthest = Math.abs(value) > Math.abs(furthest) ? value : furthest;
    }
    return furthest;
  }

  /** The fingers that are down, counting the left mouse button as one. */
  public int pointerCount() {
    return pointerCount;
  }

  /** Where a pointer is, in the surface's pixels. Index 0 has been down the longest. */
  public float pointerX(int index) {
    return held(index).x;
  }

  /**
   * As {@link #pointerX}, downwards.
   *
   * @throws IndexOutOfBoundsException unless the index is below {@link #pointerCount}
   */
  public float pointerY(int index) {
    return held(index).y;
  }

  void apply(InputEvent event) {
    switch (event.type) {
      case KEY_DOWN -> keys[event.code] = true;
      case KEY_UP -> keys[event.code] = false;
      case PAD_DOWN -> pad(event.device).buttons[event.code] = true;
      case PAD_UP -> pad(event.device).buttons[event.code] = false;
      case PAD_AXIS -> pad(event.device).axes[event.code] = event.amountX;
      case POINTER_DOWN, POINTER_MOVE, POINTER_UP, POINTER_CANCEL -> {
        if (event.code == 0) {
          track(event);
        }
      }
      case WHEEL, KEY_REPEAT, TEXT -> {}
    }
  }

  private void track(InputEvent event) {
    int index = 0;
    while (index < pointerCount && pointers.get(index).id != event.device) {
      index++;
    }
    if (index == pointerCount) {
      if (event.type != InputEvent.Type.POINTER_DOWN) {
        return;
      }
      if (pointerCount++ == pointers.size()) {
        pointers.add(new Pointer());
      }
    }
    Pointer pointer = pointers.get(index);
    pointer.id = event.device;
    pointer.x = event.x;
    pointer.y = event.y;
    if (event.type == InputEvent.Type.POINTER_UP || event.type == InputEvent.Type.POINTER_CANCEL) {
      pointers.add(pointers.remove(index));
      pointerCount--;
    }
  }

  private Pointer held(int index) {
    if (index < 0 || index >= pointerCount) {
      throw new IndexOutOfBoundsException("pointer " + index + " of " + pointerCount);
    }
    return pointers.get(index);
  }

  private Pad pad(int id) {
    for (int i = 0; i < pads.size(); i++) {
      if (pads.get(i).id == id) {
        return pads.get(i);
      }
    }
    Pad pad = new Pad(id);
    pads.add(pad);
    return pad;
  }
}
