package dev.saggar.android;

import android.util.Log;
import org.jspecify.annotations.Nullable;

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

  static void cannotPlay(String name, @Nullable String cause) {
    warn("cannot play \"" + name + "\": " + cause);
  }
}
