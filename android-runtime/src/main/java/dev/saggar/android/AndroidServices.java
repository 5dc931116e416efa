package dev.saggar.android;

import android.app.Activity;
import dev.saggar.engine.services.Accelerometer;
import dev.saggar.engine.services.Battery;
import dev.saggar.engine.services.Display;
import dev.saggar.engine.services.Network;
import dev.saggar.engine.services.OperatingSystem;
import dev.saggar.engine.services.Services;
import dev.saggar.engine.services.SoftKeyboard;
import dev.saggar.engine.services.Sounds;
import dev.saggar.engine.services.Vibrator;
import java.util.function.Consumer;

/** An activity's services. */
final class AndroidServices implements Services {
  final AndroidDisplay display;
  private final AndroidAccelerometer accelerometer;
  private final AndroidDevice device;
  private final AndroidSounds sounds;
  private final SoftKeyboard keyboard;

  AndroidServices(Activity activity, AndroidPacks packs, Consumer<Boolean> showKeyboard) {
    display = new AndroidDisplay(activity);
    accelerometer = new AndroidAccelerometer(activity);
    device = new AndroidDevice(activity);
    sounds = new AndroidSounds(packs);
    keyboard =
        visible -> {
          activity.runOnUiThread(() -> showKeyboard.accept(visible));
          return true;
        };
  }

  /** A hidden game makes no sound and drains no battery. */
  void setVisible(boolean visible) {
    accelerometer.setVisible(visible);
    sounds.setVisible(visible);
  }

  void close() {
    accelerometer.setEnabled(false);
    sounds.close();
  }

  @Override
  public Accelerometer accelerometer() {
    return accelerometer;
  }

  @Override
  public Battery battery() {
    return device;
  }

  @Override
  public Network network() {
    return device;
  }

  @Override
  public Display display() {
    return display;
  }

  @Override
  public Vibrator vibrator() {
    return device;
  }

  @Override
  public OperatingSystem system() {
    return device;
  }

  @Override
  public Sounds sounds() {
    return sounds;
  }

  @Override
  public SoftKeyboard keyboard() {
    return keyboard;
  }
}
