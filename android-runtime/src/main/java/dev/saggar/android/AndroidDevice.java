package dev.saggar.android;

import android.Manifest;
import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.PackageManager;
import android.net.ConnectivityManager;
import android.net.Uri;
import android.os.BatteryManager;
import dev.saggar.engine.services.Battery;
import dev.saggar.engine.services.Network;
import dev.saggar.engine.services.OperatingSystem;
import dev.saggar.engine.services.Vibrator;
import java.util.Locale;

/** The services that are one question to the system, and keep nothing. */
final class AndroidDevice implements Battery, Network, Vibrator, OperatingSystem {
  private final Activity activity;

  AndroidDevice(Activity activity) {
    this.activity = activity;
  }

  @Override
  public float level() {
    Intent battery = battery();
    int level = battery.getIntExtra(BatteryManager.EXTRA_LEVEL, -1);
    int scale = battery.getIntExtra(BatteryManager.EXTRA_SCALE, 0);
    return level < 0 || scale <= 0 ? -1 : Math.min(1, level / (float) scale);
  }

  @Override
  public boolean isCharging() {
    int status = battery().getIntExtra(BatteryManager.EXTRA_STATUS, -1);
    return status == BatteryManager.BATTERY_STATUS_CHARGING
        || status == BatteryManager.BATTERY_STATUS_FULL;
  }

  @Override
  public Network.State state() {
    ConnectivityManager networks = activity.getSystemService(ConnectivityManager.class);
    if (networks == null || !isPermitted(Manifest.permission.ACCESS_NETWORK_STATE)) {
      return Network.State.UNKNOWN;
    }
    if (networks.getActiveNetwork() == null) {
      return Network.State.OFFLINE;
    }
    return networks.isActiveNetworkMetered() ? Network.State.METERED : Network.State.ONLINE;
  }

  @Override
  @SuppressWarnings("deprecation") // VibrationEffect needs API 26, and this call makes one there.
  public boolean vibrate(int millis) {
    android.os.Vibrator motor = activity.getSystemService(android.os.Vibrator.class);
    if (millis <= 0
        || motor == null
        || !motor.hasVibrator()
        || !isPermitted(Manifest.permission.VIBRATE)) {
      return false;
    }
    motor.vibrate(millis);
    return true;
  }

  @Override
  public Locale locale() {
    return activity.getResources().getConfiguration().getLocales().get(0);
  }

  @Override
  public boolean openLink(String link) {
    if (!OperatingSystem.isLink(link)) {
      return false;
    }
    try {
      activity.startActivity(new Intent(Intent.ACTION_VIEW, Uri.parse(link)));
      return true;
    } catch (ActivityNotFoundException | SecurityException e) {
      return false;
    }
  }

  /** The system's last word on the battery, or no word if there is none. */
  private Intent battery() {
    Intent last = activity.registerReceiver(null, new IntentFilter(Intent.ACTION_BATTERY_CHANGED));
    return last != null && last.getBooleanExtra(BatteryManager.EXTRA_PRESENT, true)
        ? last
        : new Intent();
  }

  private boolean isPermitted(String permission) {
    return activity.checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED;
  }
}
