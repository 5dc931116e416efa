package dev.saggar.android;

import android.app.Activity;
import android.window.OnBackInvokedDispatcher;

/** From Android 13 an app may get back as a callback and not as a key, and from 16 it does. */
final class BackGesture {
  private BackGesture() {}

  @SinceApi(33)
  static void listen(Activity activity, Runnable back) {
    activity
        .getOnBackInvokedDispatcher()
        .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, back::run);
  }
}
