package dev.saggar.android;

import static dev.saggar.android.Gpu.DISPLAY;

import android.opengl.EGL14;
import android.opengl.EGLConfig;
import android.opengl.EGLContext;
import android.opengl.EGLDisplay;
import android.opengl.EGLSurface;
import dev.saggar.engine.graphics.Graphics;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.opengles.GLES;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Android's EGL on Mesa's. A window is a pbuffer that is large enough for any size it may take. */
@Implements(EGL14.class)
public class MesaEgl {
  private static final int[] LARGEST = {
    EGL14.EGL_WIDTH, 800, EGL14.EGL_HEIGHT, 800, EGL14.EGL_NONE
  };
  private static final ThreadLocal<Integer> FEIGNED_ERROR = new ThreadLocal<>();

  /** Android's native code sets these. */
  static void setConstants() {
    EGL14.EGL_NO_DISPLAY = wrap(EGLDisplay.class, 0);
    EGL14.EGL_NO_CONTEXT = wrap(EGLContext.class, 0);
    EGL14.EGL_NO_SURFACE = wrap(EGLSurface.class, 0);
  }

  @Implementation
  protected static int eglGetError() {
    Integer feigned = FEIGNED_ERROR.get();
    FEIGNED_ERROR.remove();
    return feigned != null ? feigned : EGL10.eglGetError();
  }

  @Implementation
  protected static EGLDisplay eglGetDisplay(int id) {
    return wrap(EGLDisplay.class, DISPLAY);
  }

  @Implementation
  protected static boolean eglInitialize(EGLDisplay d, int[] major, int i, int[] minor, int j) {
    Gpu.current.displayUsers.incrementAndGet();
    return EGL12.eglBindAPI(EGL12.EGL_OPENGL_ES_API);
  }

  @Implementation
  protected static boolean eglTerminate(EGLDisplay display) {
    Gpu.current.displayUsers.decrementAndGet();
    return true;
  }

  @Implementation
  protected static boolean eglReleaseThread() {
    return EGL12.eglReleaseThread();
  }

  @Implementation
  protected static boolean eglChooseConfig(
      EGLDisplay display, int[] wanted, int i, EGLConfig[] into, int j, int room, int[] n, int k) {
    int[] offScreen = wanted.clone();
    for (int at = 0; offScreen[at] != EGL14.EGL_NONE; at += 2) {
      if (offScreen[at] == EGL14.EGL_SURFACE_TYPE) {
        offScreen[at + 1] = EGL14.EGL_PBUFFER_BIT;
      }
    }
    PointerBuffer found = BufferUtils.createPointerBuffer(room);
    int[] count = new int[1];
    boolean chosen = EGL10.eglChooseConfig(DISPLAY, offScreen, found, count);
    // A driver's configuration of red alone fits whoever does not ask for green.
    Gpu.current.require(
        IntStream.range(0, wanted.length / 2)
            .anyMatch(at -> wanted[2 * at] == EGL14.EGL_GREEN_SIZE && wanted[2 * at + 1] > 0),
        "a request that an R8 configuration would meet");
    n[k] = 0;
    for (int at = 0; at < count[0]; at++) {
      if (attribute(found.get(at), EGL14.EGL_RED_SIZE) <= Gpu.current.mostRedBits) {
        into[j + n[k]++] = wrap(EGLConfig.class, found.get(at));
      }
    }
    return chosen;
  }

  @Implementation
  protected static boolean eglGetConfigAttrib(
      EGLDisplay display, EGLConfig config, int name, int[] value, int offset) {
    value[offset] =
        name == EGL14.EGL_SURFACE_TYPE
            ? EGL14.EGL_WINDOW_BIT | (Gpu.current.offersPbuffers ? EGL14.EGL_PBUFFER_BIT : 0)
            : attribute(config.getNativeHandle(), name);
    return true;
  }

  @Implementation
  protected static EGLContext eglCreateContext(
      EGLDisplay display, EGLConfig config, EGLContext shared, int[] attributes, int offset) {
    Gpu gpu = Gpu.current;
    if (takeOne(gpu.contextsToRefuse)) {
      return fail(EGL14.EGL_BAD_MATCH, EGL14.EGL_NO_CONTEXT);
    }
    long context =
        EGL10.eglCreateContext(
            DISPLAY, config.getNativeHandle(), shared.getNativeHandle(), attributes);
    gpu.contexts.put(context, ConcurrentHashMap.newKeySet());
    gpu.contextsMade.incrementAndGet();
    gpu.redBits = attribute(config.getNativeHandle(), EGL14.EGL_RED_SIZE);
    return wrap(EGLContext.class, context);
  }

  @Implementation
  protected static boolean eglDestroyContext(EGLDisplay display, EGLContext context) {
    Gpu gpu = Gpu.current;
    Set<String> left = gpu.contexts.remove(context.getNativeHandle());
    gpu.require(gpu.lost.remove(context.getNativeHandle()) || left.isEmpty(), "leaked " + left);
    return EGL10.eglDestroyContext(DISPLAY, context.getNativeHandle());
  }

  @Implementation
  protected static EGLSurface eglCreatePbufferSurface(
      EGLDisplay display, EGLConfig config, int[] attributes, int offset) {
    Gpu.current.require(Gpu.current.offersPbuffers, "a pbuffer on a configuration without them");
    long surface = EGL10.eglCreatePbufferSurface(DISPLAY, config.getNativeHandle(), attributes);
    Gpu.current.pbuffers.add(surface);
    return wrap(EGLSurface.class, surface);
  }

  @Implementation
  protected static EGLSurface eglCreateWindowSurface(
      EGLDisplay display, EGLConfig config, Object holder, int[] attributes, int offset) {
    Gpu gpu = Gpu.current;
    Gpu.Window window = gpu.windows.get(holder);
    gpu.require(!window.gone, "a surface on a window that has gone");
    gpu.require(!gpu.attached.containsValue(window), "a second surface on one window");
    if (takeOne(gpu.surfacesToFail)) {
      return fail(EGL14.EGL_BAD_ALLOC, EGL14.EGL_NO_SURFACE);
    }
    long surface = EGL10.eglCreatePbufferSurface(DISPLAY, config.getNativeHandle(), LARGEST);
    gpu.attached.put(surface, window);
    return wrap(EGLSurface.class, surface);
  }

  @Implementation
  protected static boolean eglDestroySurface(EGLDisplay display, EGLSurface surface) {
    Gpu gpu = Gpu.current;
    long handle = surface.getNativeHandle();
    gpu.require(EGL10.eglGetCurrentSurface(EGL10.EGL_DRAW) != handle, "destroyed while current");
    gpu.require(gpu.attached.remove(handle) != null || gpu.pbuffers.remove(handle), "no surface");
    return EGL10.eglDestroySurface(DISPLAY, handle);
  }

  @Implementation
  protected static boolean eglMakeCurrent(
      EGLDisplay display, EGLSurface draw, EGLSurface read, EGLContext context) {
    Gpu gpu = Gpu.current;
    long handle = context.getNativeHandle();
    if (gpu.attached.containsKey(draw.getNativeHandle()) && gpu.loseContext.getAndSet(false)) {
      gpu.lost.add(handle);
    }
    if (gpu.lost.contains(handle)) {
      return fail(EGL14.EGL_CONTEXT_LOST, false);
    }
    boolean made =
        EGL10.eglMakeCurrent(DISPLAY, draw.getNativeHandle(), read.getNativeHandle(), handle);
    if (made && handle != 0) {
      GLES.createCapabilities();
    }
    return made;
  }

  @Implementation
  protected static boolean eglSwapInterval(EGLDisplay display, int interval) {
    Gpu.current.require(interval == 1, "frames are not paced by the display");
    return true;
  }

  @Implementation
  protected static boolean eglSwapBuffers(EGLDisplay display, EGLSurface surface) {
    Gpu gpu = Gpu.current;
    Gpu.Window window = gpu.window();
    gpu.require(window != null && !window.gone, "a swap with no window");
    gpu.require(Gpu.gl().getError() == 0, "a frame left a GL error");
    if (gpu.loseContext.getAndSet(false)) {
      gpu.lost.add(org.lwjgl.egl.EGL14.eglGetCurrentContext());
      return fail(EGL14.EGL_CONTEXT_LOST, false);
    }
    CompletableFuture<int[]> photograph = gpu.photograph.getAndSet(null);
    if (photograph != null) {
      photograph.complete(new Graphics(Gpu.gl(), window.width, window.height).readPixels());
    }
    gpu.frames.incrementAndGet();
    LockSupport.parkNanos(1_000_000);
    return true;
  }

  private static int attribute(long config, int name) {
    int[] value = new int[1];
    EGL10.eglGetConfigAttrib(DISPLAY, config, name, value);
    return value[0];
  }

  private static boolean takeOne(AtomicInteger faults) {
    return faults.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
  }

  private static <T> T fail(int error, T result) {
    FEIGNED_ERROR.set(error);
    return result;
  }

  private static <T> T wrap(Class<T> type, long handle) {
    return ReflectionHelpers.callConstructor(type, ClassParameter.from(long.class, handle));
  }
}
