package dev.saggar.desktop;

import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.PadAxis;
import dev.saggar.engine.input.PadButton;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWGamepadState;

/** Turns the states of GLFW's game pads into events. */
final class GamePads {
  private static final int COUNT = GLFW.GLFW_JOYSTICK_LAST + 1;

  // Both are in the order of GLFW's codes.
  private static final PadButton[] BUTTONS = PadButton.values();
  private static final PadAxis[] AXES = PadAxis.values();

  private final InputQueue input;
  private final GLFWGamepadState polled = GLFWGamepadState.create();
  private final boolean[][] buttons = new boolean[COUNT][BUTTONS.length];
  private final float[][] axes = new float[COUNT][AXES.length];

  GamePads(InputQueue input) {
    this.input = input;
  }

  void poll() {
    for (int pad = 0; pad < COUNT; pad++) {
      report(pad, GLFW.glfwGetGamepadState(pad, polled) ? polled : null);
    }
  }

  /** Reports what has changed. A pad with no state is unplugged, and lets go of everything. */
  void report(int pad, @Nullable GLFWGamepadState state) {
    for (int button = 0; button < BUTTONS.length; button++) {
      boolean down = state != null && state.buttons(button) == GLFW.GLFW_PRESS;
      if (down != buttons[pad][button]) {
        buttons[pad][button] = down;
        input.padButton(pad, BUTTONS[button], down);
      }
    }
    for (int axis = 0; axis < AXES.length; axis++) {
      float value = state == null ? 0 : state.axes(axis);
      if (state != null && axis >= GLFW.GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) {
        value = (value + 1) / 2;
      }
      if (value != axes[pad][axis]) {
        axes[pad][axis] = value;
        input.padAxis(pad, AXES[axis], value);
      }
    }
  }
}
