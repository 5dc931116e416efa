package dev.saggar.desktop;

import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.graphics.GraphicsException;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.egl.EGL15;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** A pbuffer, which needs no display. */
final class EglOffscreen implements Offscreen {
  private static final int SURFACELESS_PLATFORM = 0x31dd;

  private final long display = display();
  private final Flavor flavor;
  private final long config;
  private final long surface;
  private long context;

  EglOffscreen(Flavor flavor, int width, int height) {
    this.flavor = flavor;
    config = chooseConfig();
    surface =
        EGL10.eglCreatePbufferSurface(
            display,
            config,
            new int[] {EGL10.EGL_WIDTH, width, EGL10.EGL_HEIGHT, height, EGL10.EGL_NONE});
    require(surface != EGL10.EGL_NO_SURFACE, "make a surface");
  }

  private static long display() {
    // Through the pointer, because LWJGL's own method refuses the null display that this platform
    // takes.
    long function = EGL.getFunctionProvider().getFunctionAddress("eglGetPlatformDisplay");
    long display = function == 0 ? 0 : JNI.callPPP(SURFACELESS_PLATFORM, 0L, 0L, function);
    if (display == EGL10.EGL_NO_DISPLAY || !EGL10.eglInitialize(display, new int[1], new int[1])) {
      display = EGL10.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY);
      require(
          display != EGL10.EGL_NO_DISPLAY && EGL10.eglInitialize(display, new int[1], new int[1]),
          "open a display");
    }
    return display;
  }

  private long chooseConfig() {
    int api = flavor == Flavor.ES ? EGL15.EGL_OPENGL_ES3_BIT : EGL14.EGL_OPENGL_BIT;
    int[] wanted = {
      EGL10.EGL_SURFACE_TYPE,
      EGL10.EGL_PBUFFER_BIT,
      EGL12.EGL_RENDERABLE_TYPE,
      api,
      EGL10.EGL_RED_SIZE,
      8,
      EGL10.EGL_ALPHA_SIZE,
      8,
      EGL10.EGL_DEPTH_SIZE,
      16,
      EGL10.EGL_NONE
    };
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer configs = stack.mallocPointer(128);
      int[] count = new int[1];
      EGL10.eglChooseConfig(display, wanted, configs, count);
      // EGL lists deeper colour first.
      int[] bits = new int[1];
      for (int i = 0; i < count[0]; i++) {
        if (EGL10.eglGetConfigAttrib(display, configs.get(i), EGL10.EGL_RED_SIZE, bits)
            && bits[0] == 8) {
          return configs.get(i);
        }
      }
    }
    throw new GraphicsException("EGL has no 8-bit RGBA configuration");
  }

  @Override
  public Gl makeContext() {
    int[] es = {EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL10.EGL_NONE};
    int[] core = {
      EGL15.EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL15.EGL_CONTEXT_MINOR_VERSION,
      3,
      EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      EGL10.EGL_NONE
    };
    EGL12.eglBindAPI(flavor == Flavor.ES ? EGL12.EGL_OPENGL_ES_API : EGL14.EGL_OPENGL_API);
    context =
        EGL10.eglCreateContext(
            display, config, EGL10.EGL_NO_CONTEXT, flavor == Flavor.ES ? es : core);
    require(
        context != EGL10.EGL_NO_CONTEXT && EGL10.eglMakeCurrent(display, surface, surface, context),
        "make a context");
    return flavor.bind();
  }

  @Override
  public void destroyContext() {
    EGL10.eglMakeCurrent(display, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_SURFACE, EGL10.EGL_NO_CONTEXT);
    if (context != EGL10.EGL_NO_CONTEXT) {
      EGL10.eglDestroyContext(display, context);
    }
  }

  // The display stays initialised: it is one for the whole process, and others may be using it.
  @Override
  public void destroy() {
    destroyContext();
    EGL10.eglDestroySurface(display, surface);
  }

  private static void require(boolean succeeded, String action) {
    if (!succeeded) {
      throw new GraphicsException(
          "EGL cannot " + action + " (error 0x" + Integer.toHexString(EGL10.eglGetError()) + ")");
    }
  }
}
