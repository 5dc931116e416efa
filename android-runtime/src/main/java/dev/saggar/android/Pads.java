package dev.saggar.android;

import android.hardware.input.InputManager;
import android.util.SparseArray;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Game pads, numbered from 0 as they are first used. One that is unplugged frees its number. */
final class Pads implements InputManager.InputDeviceListener {
  private final InputQueue queue;
  private final SparseArray<Pad> byDevice = new SparseArray<>();

  Pads(InputQueue queue) {
    this.queue = queue;
  }

  void moved(MotionEvent event) {
    if (event.getActionMasked() == MotionEvent.ACTION_CANCEL) {
      pad(event.getDeviceId()).release();
    } else {
      pad(event.getDeviceId()).moved(event);
    }
  }

  /** Returns whether the key is a pad's. */
  boolean key(KeyEvent event) {
    int code = event.getKeyCode();
    boolean down = event.getAction() != KeyEvent.ACTION_UP;
    if (code == KeyEvent.KEYCODE_BUTTON_L2 || code == KeyEvent.KEYCODE_BUTTON_R2) {
      pad(event.getDeviceId())
          .pullTrigger(
              code == KeyEvent.KEYCODE_BUTTON_L2 ? PadAxis.LEFT_TRIGGER : PadAxis.RIGHT_TRIGGER,
              down);
      return true;
    }
    PadButton button = button(code);
    // A keyboard's arrows have the codes of a pad's cross.
    if (button == null
        || !(KeyEvent.isGamepadButton(code) || event.isFromSource(InputDevice.SOURCE_GAMEPAD))) {
      return false;
    }
    pad(event.getDeviceId()).set(button, down);
    return true;
  }

  void releaseAll() {
    for (int i = 0; i < byDevice.size(); i++) {
      byDevice.valueAt(i).release();
    }
  }

  @Override
  public void onInputDeviceRemoved(int device) {
    Pad pad = byDevice.get(device);
    if (pad != null) {
      pad.release();
      byDevice.remove(device);
    }
  }

  @Override
  public void onInputDeviceAdded(int device) {}

  @Override
  public void onInputDeviceChanged(int device) {}

  private Pad pad(int device) {
    Pad pad = byDevice.get(device);
    if (pad == null) {
      BitSet taken = new BitSet();
      for (int i = 0; i < byDevice.size(); i++) {
        taken.set(byDevice.valueAt(i).number);
      }
      pad = new Pad(queue, taken.nextClearBit(0));
      byDevice.put(device, pad);
    }
    return pad;
  }

  private static @Nullable PadButton button(int code) {
    return switch (code) {
      case KeyEvent.KEYCODE_BUTTON_A -> PadButton.A;
      case KeyEvent.KEYCODE_BUTTON_B -> PadButton.B;
      case KeyEvent.KEYCODE_BUTTON_X -> PadButton.X;
      case KeyEvent.KEYCODE_BUTTON_Y -> PadButton.Y;
      case KeyEvent.KEYCODE_BUTTON_L1 -> PadButton.LEFT_BUMPER;
      case KeyEvent.KEYCODE_BUTTON_R1 -> PadButton.RIGHT_BUMPER;
      case KeyEvent.KEYCODE_BUTTON_SELECT -> PadButton.SELECT;
      case KeyEvent.KEYCODE_BUTTON_START -> PadButton.START;
      case KeyEvent.KEYCODE_BUTTON_MODE -> PadButton.GUIDE;
      case KeyEvent.KEYCODE_BUTTON_THUMBL -> PadButton.LEFT_STICK;
      case KeyEvent.KEYCODE_BUTTON_THUMBR -> PadButton.RIGHT_STICK;
      case KeyEvent.KEYCODE_DPAD_UP -> PadButton.UP;
      case KeyEvent.KEYCODE_DPAD_RIGHT -> PadButton.RIGHT;
      case KeyEvent.KEYCODE_DPAD_DOWN -> PadButton.DOWN;
      case KeyEvent.KEYCODE_DPAD_LEFT -> PadButton.LEFT;
      default -> null;
    };
  }
}
