package dev.saggar.android;

import android.app.Activity;
import dev.saggar.engine.services.Accelerometer;
import dev.saggar.engine.services.Battery;
import dev.saggar.engine.services.Display;
import dev.saggar.engine.services.Network;
import dev.saggar.engine.services.OperatingSystem;
import dev.saggar.engine.services.SaveFolder;
import dev.saggar.engine.services.Services;
import dev.saggar.engine.services.SoftKeyboard;
import dev.saggar.engine.services.Sounds;
import dev.saggar.engine.services.Speaker;
import dev.saggar.engine.services.Vibrator;
import java.io.File;
import java.util.function.Consumer;

/** An activity's services. */
final class AndroidServices implements Services {
  final AndroidDisplay display;
  private final AndroidAccelerometer accelerometer;
  private final AndroidDevice device;
  private final AndroidSpeaker speaker;
  private final Activity activity;
  private final SoftKeyboard keyboard;

  AndroidServices(Activity activity, AndroidPacks packs, Consumer<Boolean> showKeyboard) {
    display = new AndroidDisplay(activity);
    accelerometer = new AndroidAccelerometer(activity);
    device = new AndroidDevice(activity);
    speaker = new AndroidSpeaker(activity, packs);
    this.activity = activity;
    keyboard =
        visible -> {
          activity.runOnUiThread(() -> showKeyboard.accept(visible));
          return true;
        };
  }

  /** A hidden game makes no sound and drains no battery. */
  void setVisible(boolean visible) {
    accelerometer.setVisible(visible);
    speaker.focus.setVisible(visible);
  }

  /** The player's input comes to the game again. */
  void focusGained() {
    speaker.focus.regain();
  }

  void close() {
    accelerometer.setEnabled(false);
    speaker.close();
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
    return speaker.rawSounds;
  }

  @Override
  public Speaker speaker() {
    return speaker;
  }

  @Override
  public SaveFolder saveFolder() {
    return () -> new File(activity.getFilesDir(), "saggar");
  }

  @Override
  public SoftKeyboard keyboard() {
    return keyboard;
  }
}
