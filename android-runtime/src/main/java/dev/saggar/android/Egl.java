package dev.saggar.android;

import android.opengl.EGL14;
import android.opengl.EGLConfig;
import android.opengl.EGLContext;
import android.opengl.EGLDisplay;
import android.opengl.EGLSurface;
import android.view.Surface;
import dev.saggar.engine.game.Host;
import dev.saggar.engine.graphics.GraphicsException;
import org.jspecify.annotations.Nullable;

/** One OpenGL ES 3.0 context at a time, and the surface that it draws to. */
final class Egl {
  private static final int[] ES3 = {EGL14.EGL_CONTEXT_CLIENT_VERSION, 3, EGL14.EGL_NONE};
  private static final int[] ONE_PIXEL = {EGL14.EGL_WIDTH, 1, EGL14.EGL_HEIGHT, 1, EGL14.EGL_NONE};
  private static final int[] PLAIN = {EGL14.EGL_NONE};

  private EGLDisplay display = EGL14.EGL_NO_DISPLAY;
  private @Nullable EGLConfig config;
  private EGLContext context = EGL14.EGL_NO_CONTEXT;
  private EGLSurface window = EGL14.EGL_NO_SURFACE;

  /** Keeps the context current while there is no window. Not every driver can do without one. */
  private EGLSurface parking = EGL14.EGL_NO_SURFACE;

  /** Makes a context current, on the best configuration that gives one. */
  void open() {
    display = EGL14.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY);
    int[] version = new int[2];
    if (!EGL14.eglInitialize(display, version, 0, version, 1)) {
      throw failure("EGL cannot open the display", EGL14.eglGetError());
    }
    int error = EGL14.EGL_BAD_CONFIG;
    for (EGLConfig candidate : EglConfigs.bestFirst(display)) {
      if (makeContext(candidate)) {
        config = candidate;
        return;
      }
      error = EGL14.eglGetError();
      destroyContext();
    }
    close();
    throw failure("this device gives no OpenGL ES 3.0 context", error);
  }

  void close() {
    destroyContext();
    // Android counts the users of a display, so this leaves the app's other contexts alone.
    EGL14.eglTerminate(display);
    EGL14.eglReleaseThread();
  }

  Host.Status attach(Surface surface) {
    try {
      window = EGL14.eglCreateWindowSurface(display, config, surface, PLAIN, 0);
    } catch (IllegalArgumentException e) {
      // This is how Android says that the surface has just been released.
      return Host.Status.SURFACE_LOST;
    }
    if (window.equals(EGL14.EGL_NO_SURFACE) || !makeCurrent(window)) {
      Host.Status status = trouble("make a surface");
      detach();
      return status;
    }
    // Each swap now waits for the display, which paces the frames.
    EGL14.eglSwapInterval(display, 1);
    return Host.Status.OK;
  }

  Host.Status present() {
    return EGL14.eglSwapBuffers(display, window) ? Host.Status.OK : trouble("show a frame");
  }

  void detach() {
    // A surface that is still current outlives its destruction, and keeps hold of the window.
    if (!makeCurrent(parking)) {
      releaseCurrent();
    }
    window = destroy(window);
  }

  private boolean makeContext(EGLConfig candidate) {
    context = EGL14.eglCreateContext(display, candidate, EGL14.EGL_NO_CONTEXT, ES3, 0);
    if (context.equals(EGL14.EGL_NO_CONTEXT)) {
      return false;
    }
    if (EglConfigs.hasPbuffers(display, candidate)) {
      parking = EGL14.eglCreatePbufferSurface(display, candidate, ONE_PIXEL, 0);
    }
    return makeCurrent(parking);
  }

  private void destroyContext() {
    releaseCurrent();
    parking = destroy(parking);
    if (!context.equals(EGL14.EGL_NO_CONTEXT)) {
      EGL14.eglDestroyContext(display, context);
      context = EGL14.EGL_NO_CONTEXT;
    }
  }

  private boolean makeCurrent(EGLSurface surface) {
    return EGL14.eglMakeCurrent(display, surface, surface, context);
  }

  private void releaseCurrent() {
    EGL14.eglMakeCurrent(display, EGL14.EGL_NO_SURFACE, EGL14.EGL_NO_SURFACE, EGL14.EGL_NO_CONTEXT);
  }

  private EGLSurface destroy(EGLSurface surface) {
    if (!surface.equals(EGL14.EGL_NO_SURFACE)) {
      EGL14.eglDestroySurface(display, surface);
    }
    return EGL14.EGL_NO_SURFACE;
  }

  private static Host.Status trouble(String action) {
    int error = EGL14.eglGetError();
    Logcat.warn(describe("EGL cannot " + action, error));
    return error == EGL14.EGL_CONTEXT_LOST || error == EGL14.EGL_BAD_CONTEXT
        ? Host.Status.CONTEXT_LOST
        : Host.Status.SURFACE_LOST;
  }

  private static GraphicsException failure(String message, int error) {
    return new GraphicsException(describe(message, error));
  }

  private static String describe(String message, int error) {
    return message + " (error 0x" + Integer.toHexString(error) + ")";
  }
}
