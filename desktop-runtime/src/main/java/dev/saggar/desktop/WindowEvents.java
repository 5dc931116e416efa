package dev.saggar.desktop;

import dev.saggar.engine.game.GameLoop;
import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.InputQueue;
import dev.saggar.engine.input.Key;
import org.lwjgl.glfw.GLFW;

/** Passes what happens to a window on to its game loop. It belongs to the main thread. */
final class WindowEvents {
  /** Game pads wake no one, so they are polled. */
  private static final double POLL_SECONDS = 0.008;

  private final GlfwWindow window;
  private final GameLoop<GlfwWindow> loop;
  private final InputQueue input;
  private final KeyCodes keys = new KeyCodes();
  private final GamePads pads;
  private final double[] cursorX = new double[1];
  private final double[] cursorY = new double[1];

  /** Pixels to a unit of the cursor's position, which differ on a dense display. */
  private double density = 1;

  /** Shows the window, and gives it to the loop. */
  WindowEvents(GlfwWindow window, GameLoop<GlfwWindow> loop, DesktopServices services) {
    this.window = window;
    this.loop = loop;
    this.input = loop.input();
    this.pads = new GamePads(input);
    long handle = window.handle;
    GLFW.glfwSetFramebufferSizeCallback(handle, (w, width, height) -> resized());
    GLFW.glfwSetWindowSizeCallback(handle, (w, width, height) -> resized());
    GLFW.glfwSetWindowIconifyCallback(handle, (w, iconified) -> loop.setVisible(!iconified));
    GLFW.glfwSetWindowFocusCallback(handle, (w, focused) -> loop.setFocused(focused));
    GLFW.glfwSetWindowCloseCallback(handle, w -> loop.quit());
    GLFW.glfwSetKeyCallback(handle, (w, key, scancode, action, mods) -> key(key, action));
    GLFW.glfwSetCharCallback(handle, (w, codePoint) -> input.text(codePoint));
    GLFW.glfwSetCursorPosCallback(handle, (w, x, y) -> moved(x, y));
    GLFW.glfwSetCursorEnterCallback(
        handle, (w, entered) -> GLFW.glfwGetCursorPos(w, cursorX, cursorY));
    GLFW.glfwSetMouseButtonCallback(
        handle,
        (w, button, action, mods) ->
            input.pointer(InputEvent.MOUSE, button, action == GLFW.GLFW_PRESS, x(), y()));
    // GLFW counts notches to the left.
    GLFW.glfwSetScrollCallback(
        handle, (w, left, up) -> input.wheel(x(), y(), (float) (0 - left), (float) up));
    GLFW.glfwSetWindowContentScaleCallback(handle, (w, x, y) -> services.setDensity(x));
    float[] scale = {1};
    GLFW.glfwGetWindowContentScale(handle, scale, new float[1]);
    services.setDensity(scale[0]);
    GLFW.glfwShowWindow(handle);
    loop.setVisible(true);
    resized();
  }

  /** Waits a moment for events, and passes them on. */
  void pump() {
    GLFW.glfwWaitEventsTimeout(POLL_SECONDS);
    pads.poll();
  }

  private void resized() {
    int[] width = new int[1];
    int[] height = new int[1];
    GLFW.glfwGetWindowSize(window.handle, width, height);
    double units = width[0];
    GLFW.glfwGetFramebufferSize(window.handle, width, height);
    density = units > 0 ? width[0] / units : 1;
    loop.setWindow(window, width[0], height[0]);
  }

  private void key(int code, int action) {
    Key key = keys.find(code);
    if (key != null && action == GLFW.GLFW_REPEAT) {
      input.keyRepeated(key);
    } else if (key != null) {
      input.key(key, action == GLFW.GLFW_PRESS);
    }
  }

  private void moved(double x, double y) {
    cursorX[0] = x;
    cursorY[0] = y;
    input.pointerMoved(InputEvent.MOUSE, x(), y());
  }

  private float x() {
    return (float) (cursorX[0] * density);
  }

  private float y() {
    return (float) (cursorY[0] * density);
  }
}
