package dev.saggar.android;

import android.opengl.EGL14;
import android.opengl.EGLConfig;
import android.opengl.EGLDisplay;
import android.opengl.EGLExt;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Ranks a display's configurations. EGL's own order puts the deepest colour first. */
final class EglConfigs {
  private static final int MOST = 256;

  /** All three colours, since a driver may offer red alone, for windows that hold only alpha. */
  private static final int[] WANTED = {
    EGL14.EGL_RENDERABLE_TYPE,
    EGLExt.EGL_OPENGL_ES3_BIT_KHR,
    EGL14.EGL_SURFACE_TYPE,
    EGL14.EGL_WINDOW_BIT,
    EGL14.EGL_RED_SIZE,
    5,
    EGL14.EGL_GREEN_SIZE,
    5,
    EGL14.EGL_BLUE_SIZE,
    5,
    EGL14.EGL_NONE
  };

  private EglConfigs() {}

  /**
   * 8 bits a colour before any other, then with the depth that models need, then with a pbuffer,
   * then with the least besides.
   */
  static List<EGLConfig> bestFirst(EGLDisplay display) {
    int[] count = new int[1];
    EGLConfig[] found = new EGLConfig[MOST];
    if (!EGL14.eglChooseConfig(display, WANTED, 0, found, 0, found.length, count, 0)) {
      return Collections.emptyList();
    }
    List<EGLConfig> configs = Arrays.asList(Arrays.copyOf(found, count[0]));
    configs.sort(
        Comparator.comparingInt((EGLConfig config) -> colourRank(display, config))
            .thenComparing(config -> get(display, config, EGL14.EGL_DEPTH_SIZE) < 16)
            .thenComparing(config -> !hasPbuffers(display, config))
            .thenComparingInt(config -> get(display, config, EGL14.EGL_SAMPLES))
            .thenComparingInt(config -> unusedBits(display, config)));
    return configs;
  }

  static boolean hasPbuffers(EGLDisplay display, EGLConfig config) {
    return (get(display, config, EGL14.EGL_SURFACE_TYPE) & EGL14.EGL_PBUFFER_BIT) != 0;
  }

  private static int colourRank(EGLDisplay display, EGLConfig config) {
    int red = get(display, config, EGL14.EGL_RED_SIZE);
    return red == 8 ? 0 : red < 8 ? 1 : 2;
  }

  private static int unusedBits(EGLDisplay display, EGLConfig config) {
    return get(display, config, EGL14.EGL_ALPHA_SIZE)
        + get(display, config, EGL14.EGL_DEPTH_SIZE)
        + get(display, config, EGL14.EGL_STENCIL_SIZE);
  }

  private static int get(EGLDisplay display, EGLConfig config, int attribute) {
    int[] value = new int[1];
    EGL14.eglGetConfigAttrib(display, config, attribute, value, 0);
    return value[0];
  }
}
