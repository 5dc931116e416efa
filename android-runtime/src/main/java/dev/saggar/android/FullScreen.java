package dev.saggar.android;

import android.graphics.Insets;
import android.graphics.PixelFormat;
import android.os.Build;
import android.view.DisplayCutout;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import dev.saggar.engine.services.SafeArea;

/** Lays a window out under the system's bars and cut-outs, and says what they cover. */
@SuppressWarnings("deprecation") // The calls that replace these came after API 24.
final class FullScreen {
  private FullScreen() {}

  static void setUp(Window window) {
    window.setFormat(PixelFormat.RGBA_8888);
    window.setSoftInputMode(
        WindowManager.LayoutParams.SOFT_INPUT_STATE_HIDDEN
            | WindowManager.LayoutParams.SOFT_INPUT_ADJUST_RESIZE);
    if (Build.VERSION.SDK_INT >= 28) {
      drawUnderCutouts(window);
    }
    hideBars(window);
  }

  /** From Android 8, a view that has the focus is tinted whenever a pad or a keyboard is used. */
  static void neverHighlight(View tree) {
    if (Build.VERSION.SDK_INT >= 26) {
      disableHighlight(tree);
    }
  }

  /** A dialog or another app brings the bars back, so this is needed after each. */
  static void hideBars(Window window) {
    if (Build.VERSION.SDK_INT >= 30) {
      hideBarsByController(window);
      return;
    }
    window
        .getDecorView()
        .setSystemUiVisibility(
            View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_FULLSCREEN
                | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
  }

  static SafeArea safeArea(Window window) {
    WindowInsets insets = window.getDecorView().getRootWindowInsets();
    if (insets == null) {
      return SafeArea.WHOLE;
    }
    if (Build.VERSION.SDK_INT >= 30) {
      return barsAndCutouts(insets);
    }
    // The first counts the keyboard, and the second counts bars that are hidden.
    SafeArea bars =
        new SafeArea(
            Math.min(insets.getSystemWindowInsetLeft(), insets.getStableInsetLeft()),
            Math.min(insets.getSystemWindowInsetTop(), insets.getStableInsetTop()),
            Math.min(insets.getSystemWindowInsetRight(), insets.getStableInsetRight()),
            Math.min(insets.getSystemWindowInsetBottom(), insets.getStableInsetBottom()));
    return Build.VERSION.SDK_INT >= 28 ? withCutouts(bars, insets) : bars;
  }

  @SinceApi(26)
  private static void disableHighlight(View view) {
    view.setDefaultFocusHighlightEnabled(false);
    for (int i = 0; view instanceof ViewGroup group && i < group.getChildCount(); i++) {
      disableHighlight(group.getChildAt(i));
    }
  }

  @SinceApi(28)
  private static void drawUnderCutouts(Window window) {
    WindowManager.LayoutParams layout = window.getAttributes();
    layout.layoutInDisplayCutoutMode =
        Build.VERSION.SDK_INT >= 30
            ? WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS
            : WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
    window.setAttributes(layout);
  }

  @SinceApi(28)
  private static SafeArea withCutouts(SafeArea bars, WindowInsets insets) {
    DisplayCutout cutout = insets.getDisplayCutout();
    return cutout == null
        ? bars
        : new SafeArea(
            Math.max(bars.left(), cutout.getSafeInsetLeft()),
            Math.max(bars.top(), cutout.getSafeInsetTop()),
            Math.max(bars.right(), cutout.getSafeInsetRight()),
            Math.max(bars.bottom(), cutout.getSafeInsetBottom()));
  }

  @SinceApi(30)
  private static void hideBarsByController(Window window) {
    window.setDecorFitsSystemWindows(false);
    WindowInsetsController bars = window.getDecorView().getWindowInsetsController();
    if (bars != null) {
      bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
      bars.hide(WindowInsets.Type.systemBars());
    }
  }

  @SinceApi(30)
  private static SafeArea barsAndCutouts(WindowInsets insets) {
    Insets covered =
        insets.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
    return new SafeArea(covered.left, covered.top, covered.right, covered.bottom);
  }
}
