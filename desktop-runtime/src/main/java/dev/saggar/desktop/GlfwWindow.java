package dev.saggar.desktop;

import dev.saggar.engine.graphics.GraphicsException;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** GLFW with one window and its context. It belongs to the main thread. */
final class GlfwWindow implements AutoCloseable {
  private static final int USUAL_REFRESH_RATE = 60;

  /** Ending GLFW would close them all. */
  private static final AtomicInteger OPEN = new AtomicInteger();

  final long handle;
  final Flavor flavor;

  private GlfwWindow(long handle, Flavor flavor) {
    this.handle = handle;
    this.flavor = flavor;
  }

  static GlfwWindow open(String title, int width, int height) {
    return open(flavor -> create(flavor, title, width, height));
  }

  /** One with OpenGL 3.3, for drawing off the screen. */
  static GlfwWindow openHidden() {
    return open(any -> create(Flavor.CORE, "Saggar", 1, 1));
  }

  private static GlfwWindow open(Function<Flavor, GlfwWindow> create) {
    initialize();
    OPEN.incrementAndGet();
    try {
      return Flavor.firstThatOpens(
          "libegl1 libegl-mesa0 libgles2 libgl1 libglx-mesa0 libgl1-mesa-dri", create);
    } catch (RuntimeException e) {
      release();
      throw e;
    }
  }

  private static void release() {
    if (OPEN.decrementAndGet() == 0) {
      GLFW.glfwTerminate();
    }
  }

  /** The frames a second of the fastest monitor. */
  int refreshRate() {
    int fastest = USUAL_REFRESH_RATE;
    PointerBuffer monitors = GLFW.glfwGetMonitors();
    for (int i = 0; monitors != null && i < monitors.limit(); i++) {
      GLFWVidMode mode = GLFW.glfwGetVideoMode(monitors.get(i));
      fastest = Math.max(fastest, mode == null ? 0 : mode.refreshRate());
    }
    return fastest;
  }

  @Override
  public void close() {
    Callbacks.glfwFreeCallbacks(handle);
    GLFW.glfwDestroyWindow(handle);
    release();
  }

  private static void initialize() {
    if (Platform.get() == Platform.MACOSX
        && System.getenv("JAVA_STARTED_ON_FIRST_THREAD_" + ProcessHandle.current().pid()) == null) {
      throw new GraphicsException("on macOS, a window needs Java's option -XstartOnFirstThread");
    }
    String cause;
    try {
      // Left to itself GLFW tries Wayland first, whose library prints an error where there is none.
      if (Platform.get() == Platform.LINUX && System.getenv("WAYLAND_DISPLAY") == null) {
        GLFW.glfwInitHint(GLFW.GLFW_PLATFORM, GLFW.GLFW_PLATFORM_X11);
      }
      if (GLFW.glfwInit()) {
        return;
      }
      cause = lastError();
    } catch (LinkageError e) {
      throw new GraphicsException(
          "the native code of GLFW does not load ("
              + e.toString().lines().findFirst().orElse("")
              + "). The class path needs LWJGL's natives for "
              + Platform.get().getName()
              + " on "
              + Platform.getArchitecture(),
          e);
    }
    throw new GraphicsException(
        "a window needs a display, and none opens here ("
            + cause
            + "). Run it on a desktop"
            + (Platform.get() == Platform.LINUX
                ? ", or for a virtual display on Debian or Ubuntu, run: sudo apt-get install xvfb xauth, and start it with xvfb-run"
                : ""));
  }

  private static GlfwWindow create(Flavor flavor, String title, int width, int height) {
    GLFW.glfwDefaultWindowHints();
    GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
    GLFW.glfwWindowHint(GLFW.GLFW_SCALE_TO_MONITOR, GLFW.GLFW_TRUE);
    GLFW.glfwWindowHint(GLFW.GLFW_DEPTH_BITS, 16);
    GLFW.glfwWindowHint(GLFW.GLFW_STENCIL_BITS, 0);
    GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
    if (flavor == Flavor.ES) {
      GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_OPENGL_ES_API);
      GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_CREATION_API, GLFW.GLFW_EGL_CONTEXT_API);
    } else {
      GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
      GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_PROFILE, GLFW.GLFW_OPENGL_CORE_PROFILE);
      GLFW.glfwWindowHint(GLFW.GLFW_OPENGL_FORWARD_COMPAT, GLFW.GLFW_TRUE);
    }
    long handle = GLFW.glfwCreateWindow(width, height, title, MemoryUtil.NULL, MemoryUtil.NULL);
    if (handle == MemoryUtil.NULL) {
      throw new GraphicsException(lastError());
    }
    // A context may open although the library with its calls is missing. Find that out here, while
    // the other flavor can still be tried.
    try {
      GLFW.glfwMakeContextCurrent(handle);
      flavor.bind();
      GLFW.glfwMakeContextCurrent(MemoryUtil.NULL);
    } catch (RuntimeException | LinkageError e) {
      GLFW.glfwDestroyWindow(handle);
      throw e;
    }
    return new GlfwWindow(handle, flavor);
  }

  private static String lastError() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer text = stack.callocPointer(1);
      GLFW.glfwGetError(text);
      return Objects.toString(MemoryUtil.memUTF8Safe(text.get(0)), "GLFW gives no reason");
    }
  }
}
