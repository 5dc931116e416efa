package dev.saggar.android;

import android.app.Activity;
import android.view.WindowManager;
import dev.saggar.engine.services.Display;
import dev.saggar.engine.services.SafeArea;

/** The screen that an activity is on. */
final class AndroidDisplay implements Display {
  private final Activity activity;
  private volatile SafeArea safeArea = SafeArea.WHOLE;

  AndroidDisplay(Activity activity) {
    this.activity = activity;
  }

  void setSafeArea(SafeArea safeArea) {
    this.safeArea = safeArea;
  }

  @Override
  public float density() {
    return activity.getResources().getDisplayMetrics().density;
  }

  @Override
  public SafeArea safeArea() {
    return safeArea;
  }

  @Override
  public boolean keepAwake(boolean awake) {
    int flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
    activity.runOnUiThread(() -> activity.getWindow().setFlags(awake ? flag : 0, flag));
    return true;
  }
}
