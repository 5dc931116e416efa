package dev.saggar.engine.services;

import dev.saggar.pack.Raw;
import java.util.Locale;

/** The answers of a device that has nothing. */
enum Absent
    implements
        Accelerometer, Battery, Network, Display, Vibrator, OperatingSystem, Sounds, Speaker,
        SoftKeyboard {
  SERVICE;

  @Override
  public boolean setEnabled(boolean enabled) {
    return false;
  }

  @Override
  public float x() {
    return 0;
  }

  @Override
  public float y() {
    return 0;
  }

  @Override
  public float z() {
    return 0;
  }

  @Override
  public float level() {
    return -1;
  }

  @Override
  public boolean isCharging() {
    return false;
  }

  @Override
  public Network.State state() {
    return Network.State.UNKNOWN;
  }

  @Override
  public float density() {
    return 1;
  }

  @Override
  public SafeArea safeArea() {
    return SafeArea.WHOLE;
  }

  @Override
  public boolean keepAwake(boolean awake) {
    return false;
  }

  @Override
  public boolean vibrate(int millis) {
    return false;
  }

  @Override
  public Locale locale() {
    return Locale.getDefault();
  }

  @Override
  public boolean openLink(String link) {
    return false;
  }

  @Override
  public boolean load(Raw sound) {
    return false;
  }

  @Override
  public boolean play(Raw sound, float volume) {
    return false;
  }

  @Override
  public boolean playMusic(Raw music, float volume) {
    return false;
  }

  @Override
  public void stopMusic() {}

  @Override
  public boolean setVisible(boolean visible) {
    return false;
  }
}
