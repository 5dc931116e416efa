package dev.saggar.android;

import android.app.Activity;
import android.hardware.Sensor;
import android.hardware.SensorEvent;
import android.hardware.SensorEventListener;
import android.hardware.SensorManager;
import dev.saggar.engine.services.Accelerometer;
import org.jspecify.annotations.Nullable;

/** Listens to the sensor only while the game wants it and is visible. */
final class AndroidAccelerometer implements Accelerometer, SensorEventListener {
  private final Activity activity;
  private final @Nullable SensorManager sensors;
  private boolean enabled;
  private boolean visible;
  private boolean listening;
  private float x;
  private float y;
  private float z;

  AndroidAccelerometer(Activity activity) {
    this.activity = activity;
    sensors = activity.getSystemService(SensorManager.class);
  }

  @Override
  public synchronized boolean setEnabled(boolean enabled) {
    this.enabled = enabled;
    return update();
  }

  synchronized void setVisible(boolean visible) {
    this.visible = visible;
    update();
  }

  @Override
  public synchronized float x() {
    return x;
  }

  @Override
  public synchronized float y() {
    return y;
  }

  @Override
  public synchronized float z() {
    return z;
  }

  // The sensor gives the push that holds the device up, with y up in its natural orientation.
  @Override
  @SuppressWarnings("deprecation") // Activity.getDisplay needs API 30.
  public synchronized void onSensorChanged(SensorEvent event) {
    if (!listening) {
      return;
    }
    x = -event.values[0];
    y = event.values[1];
    z = event.values[2];
    for (int turns = activity.getWindowManager().getDefaultDisplay().getRotation();
        turns > 0;
        turns--) {
      float right = x;
      x = y;
      y = -right;
    }
  }

  @Override
  public void onAccuracyChanged(Sensor sensor, int accuracy) {}

  /** Returns whether there is a sensor. */
  private boolean update() {
    Sensor sensor = sensors == null ? null : sensors.getDefaultSensor(Sensor.TYPE_ACCELEROMETER);
    if (sensors == null || sensor == null) {
      return false;
    }
    if (enabled && visible && !listening) {
      listening = sensors.registerListener(this, sensor, SensorManager.SENSOR_DELAY_GAME);
    } else if (!(enabled && visible) && listening) {
      sensors.unregisterListener(this);
      listening = false;
      x = 0;
      y = 0;
      z = 0;
    }
    return true;
  }
}
