package dev.saggar.android;

import android.util.Log;

/** The host's lines in the system's log. */
final class Logcat {
  private static final String TAG = "Saggar";

  private Logcat() {}

  static void warn(String message) {
    Log.w(TAG, message);
  }

  static void error(String message, Throwable cause) {
    Log.e(TAG, message, cause);
  }
}
