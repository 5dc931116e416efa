package dev.saggar.android;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.saggar.engine.input.InputQueue;

/**
 * Copies Android's input events into the game's queue, on the UI thread. It keeps no event, since
 * Android uses each again.
 */
final class AndroidInput {
  final Keys keys;
  final Pads pads;
  final TypedText text;
  private final Pointers pointers;

  AndroidInput(InputQueue queue) {
    keys = new Keys(queue);
    pads = new Pads(queue);
    text = new TypedText(queue, keys);
    pointers = new Pointers(queue);
  }

  /** Returns whether the game takes the event. */
  boolean motion(MotionEvent event) {
    if (event.isFromSource(InputDevice.SOURCE_CLASS_JOYSTICK)) {
      pads.moved(event);
    } else if (event.isFromSource(InputDevice.SOURCE_MOUSE)) {
      pointers.mouse(event);
    } else if (event.isFromSource(InputDevice.SOURCE_CLASS_POINTER)) {
      pointers.touch(event);
    } else {
      return false;
    }
    return true;
  }

  /** Returns whether the game takes the event. The system keeps others, such as the volume's. */
  boolean key(KeyEvent event) {
    if (pads.key(event)) {
      return true;
    }
    boolean known = keys.key(event);
    return text.key(event) || known;
  }

  /** Releases go to whatever has the focus, so losing it lets go of everything. */
  void releaseAll() {
    keys.releaseAll();
    pads.releaseAll();
  }
}
