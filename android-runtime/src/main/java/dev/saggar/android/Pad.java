package dev.saggar.android;

import android.view.MotionEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;

/** One game pad. Android reports every axis each time, and the game hears only of changes. */
final class Pad {
  private static final PadButton[] BUTTONS = PadButton.values();
  private static final PadAxis[] AXES = PadAxis.values();
  private static final float HAT_PUSHED = 0.5f;

  final int number;
  private final InputQueue queue;
  private final boolean[] held = new boolean[BUTTONS.length];
  private final float[] axes = new float[AXES.length];

  /** Some pads send a trigger as an axis, some as a key, and some as both. */
  private boolean hasAnalogTriggers;

  /** Likewise the cross, so a hat that rests must not release what a key pressed. */
  private boolean hasHat;

  Pad(InputQueue queue, int number) {
    this.queue = queue;
    this.number = number;
  }

  void moved(MotionEvent event) {
    // A quick tap on the cross may show only in the samples that Android has batched.
    for (int sample = 0; sample <= event.getHistorySize(); sample++) {
      set(PadAxis.LEFT_X, value(event, MotionEvent.AXIS_X, sample));
      set(PadAxis.LEFT_Y, value(event, MotionEvent.AXIS_Y, sample));
      set(PadAxis.RIGHT_X, value(event, MotionEvent.AXIS_Z, sample));
      set(PadAxis.RIGHT_Y, value(event, MotionEvent.AXIS_RZ, sample));
      setTriggers(
          Math.max(
              value(event, MotionEvent.AXIS_LTRIGGER, sample),
              value(event, MotionEvent.AXIS_BRAKE, sample)),
          Math.max(
              value(event, MotionEvent.AXIS_RTRIGGER, sample),
              value(event, MotionEvent.AXIS_GAS, sample)));
      setHat(
          value(event, MotionEvent.AXIS_HAT_X, sample),
          value(event, MotionEvent.AXIS_HAT_Y, sample));
    }
  }

  void pullTrigger(PadAxis trigger, boolean down) {
    if (!hasAnalogTriggers) {
      set(trigger, down ? 1 : 0);
    }
  }

  void set(PadButton button, boolean down) {
    if (held[button.ordinal()] != down) {
      held[button.ordinal()] = down;
      queue.padButton(number, button, down);
    }
  }

  void release() {
    for (PadButton button : BUTTONS) {
      set(button, false);
    }
    for (PadAxis axis : AXES) {
      set(axis, 0);
    }
  }

  private void setTriggers(float left, float right) {
    hasAnalogTriggers |= left > 0 || right > 0;
    if (hasAnalogTriggers) {
      set(PadAxis.LEFT_TRIGGER, left);
      set(PadAxis.RIGHT_TRIGGER, right);
    }
  }

  private void setHat(float x, float y) {
    hasHat |= x != 0 || y != 0;
    if (hasHat) {
      set(PadButton.LEFT, x < -HAT_PUSHED);
      set(PadButton.RIGHT, x > HAT_PUSHED);
      set(PadButton.UP, y < -HAT_PUSHED);
      set(PadButton.DOWN, y > HAT_PUSHED);
    }
  }

  private void set(PadAxis axis, float value) {
    if (axes[axis.ordinal()] != value) {
      axes[axis.ordinal()] = value;
      queue.padAxis(number, axis, value);
    }
  }

  private static float value(MotionEvent event, int axis, int sample) {
    return sample < event.getHistorySize()
        ? event.getHistoricalAxisValue(axis, sample)
        : event.getAxisValue(axis);
  }
}
