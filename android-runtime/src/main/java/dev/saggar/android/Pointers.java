package dev.saggar.android;

import android.view.MotionEvent;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.InputQueue;

/** Fingers, pens and the mouse. */
final class Pointers {
  /** In the engine's order. */
  private static final int[] BUTTONS = {
    MotionEvent.BUTTON_PRIMARY, MotionEvent.BUTTON_SECONDARY, MotionEvent.BUTTON_TERTIARY
  };

  private final InputQueue queue;
  private int heldButtons;

  /** A touch pad's tap is a press with no button. */
  private boolean tapping;

  Pointers(InputQueue queue) {
    this.queue = queue;
  }

  void touch(MotionEvent event) {
    switch (event.getActionMasked()) {
      case MotionEvent.ACTION_DOWN, MotionEvent.ACTION_POINTER_DOWN -> press(event, true);
      case MotionEvent.ACTION_UP, MotionEvent.ACTION_POINTER_UP -> press(event, false);
      case MotionEvent.ACTION_MOVE -> move(event);
      case MotionEvent.ACTION_CANCEL -> {
        for (int i = 0; i < event.getPointerCount(); i++) {
          queue.pointerCancelled(event.getPointerId(i), event.getX(i), event.getY(i));
        }
      }
      default -> {}
    }
  }

  void mouse(MotionEvent event) {
    float x = event.getX();
    float y = event.getY();
    switch (event.getActionMasked()) {
      case MotionEvent.ACTION_MOVE, MotionEvent.ACTION_HOVER_MOVE ->
          queue.pointerMoved(InputEvent.MOUSE, x, y);
      case MotionEvent.ACTION_SCROLL ->
          queue.wheel(
              x,
              y,
              event.getAxisValue(MotionEvent.AXIS_HSCROLL),
              event.getAxisValue(MotionEvent.AXIS_VSCROLL));
      case MotionEvent.ACTION_DOWN -> tapping = event.getButtonState() == 0;
      case MotionEvent.ACTION_UP -> tapping = false;
      case MotionEvent.ACTION_CANCEL -> {
        tapping = false;
        queue.pointerCancelled(InputEvent.MOUSE, x, y);
        heldButtons &= ~MotionEvent.BUTTON_PRIMARY;
        setButtons(0, x, y);
        return;
      }
      default -> {}
    }
    setButtons(event.getButtonState() | (tapping ? MotionEvent.BUTTON_PRIMARY : 0), x, y);
  }

  private void setButtons(int held, float x, float y) {
    for (int button = 0; button < BUTTONS.length; button++) {
      if (((held ^ heldButtons) & BUTTONS[button]) != 0) {
        queue.pointer(InputEvent.MOUSE, button, (held & BUTTONS[button]) != 0, x, y);
      }
    }
    heldButtons = held;
  }

  private void press(MotionEvent event, boolean down) {
    int i = event.getActionIndex();
    // The system marks the release of what turned out to be a palm.
    if (!down && (event.getFlags() & MotionEvent.FLAG_CANCELED) != 0) {
      queue.pointerCancelled(event.getPointerId(i), event.getX(i), event.getY(i));
    } else {
      queue.pointer(event.getPointerId(i), 0, down, event.getX(i), event.getY(i));
    }
  }

  private void move(MotionEvent event) {
    for (int past = 0; past < event.getHistorySize(); past++) {
      for (int i = 0; i < event.getPointerCount(); i++) {
        queue.pointerMoved(
            event.getPointerId(i), event.getHistoricalX(i, past), event.getHistoricalY(i, past));
      }
    }
    for (int i = 0; i < event.getPointerCount(); i++) {
      queue.pointerMoved(event.getPointerId(i), event.getX(i), event.getY(i));
    }
  }
}
