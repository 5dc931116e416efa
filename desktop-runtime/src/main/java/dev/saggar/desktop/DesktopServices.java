package dev.saggar.desktop;

import dev.saggar.engine.services.Battery;
import dev.saggar.engine.services.Display;
import dev.saggar.engine.services.Network;
import dev.saggar.engine.services.OperatingSystem;
import dev.saggar.engine.services.SafeArea;
import dev.saggar.engine.services.SaveFolder;
import dev.saggar.engine.services.Services;
import dev.saggar.engine.services.Sounds;
import dev.saggar.engine.services.Speaker;
import java.nio.file.Path;
import java.util.function.Consumer;

/** A window's services. A desktop has no accelerometer, motor or soft keyboard. */
final class DesktopServices implements Services, Display, AutoCloseable {
  private final Battery battery = new PowerSupplies(Path.of("/sys/class/power_supply"));
  private final Computer computer = new Computer();
  private final SoundCard card;
  private final SaveFolder saves;
  private volatile float density = 1;

  DesktopServices(Consumer<String> warnings, SaveFolder saves) {
    this.saves = saves;
    card = new SoundCard(warning -> warnings.accept("warning: " + warning));
  }

  void setDensity(float density) {
    this.density = density;
  }

  @Override
  public Battery battery() {
    return battery;
  }

  @Override
  public Network network() {
    return computer;
  }

  @Override
  public OperatingSystem system() {
    return computer;
  }

  @Override
  public Sounds sounds() {
    return card.sounds;
  }

  @Override
  public Speaker speaker() {
    return card.sounds;
  }

  @Override
  public SaveFolder saveFolder() {
    return saves;
  }

  @Override
  public Display display() {
    return this;
  }

  @Override
  public float density() {
    return density;
  }

  @Override
  public SafeArea safeArea() {
    return SafeArea.WHOLE;
  }

  // GLFW holds the screen saver off only for a full-screen window.
  @Override
  public boolean keepAwake(boolean awake) {
    return false;
  }

  @Override
  public void close() {
    card.close();
  }
}
