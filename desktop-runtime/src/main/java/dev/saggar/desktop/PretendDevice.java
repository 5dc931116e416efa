package dev.saggar.desktop;

import dev.saggar.engine.services.Display;
import dev.saggar.engine.services.OperatingSystem;
import dev.saggar.engine.services.SafeArea;
import dev.saggar.engine.services.SaveFolder;
import dev.saggar.engine.services.Services;
import dev.saggar.engine.services.Sounds;
import dev.saggar.engine.services.Speaker;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The services of a {@link GameTester}, which reach nothing outside it but its save folder. */
final class PretendDevice implements Services, Display, OperatingSystem {
  final MixedSounds sounds =
      new MixedSounds(
          warning -> {
            throw new IllegalStateException(warning);
          },
          () -> true);
  @Nullable SaveFolder saves;
  Locale locale = Locale.ENGLISH;
  SafeArea safeArea = SafeArea.WHOLE;

  @Override
  public Sounds sounds() {
    return sounds;
  }

  @Override
  public Speaker speaker() {
    return sounds;
  }

  @Override
  public @Nullable SaveFolder saveFolder() {
    return saves;
  }

  @Override
  public Display display() {
    return this;
  }

  @Override
  public OperatingSystem system() {
    return this;
  }

  @Override
  public float density() {
    return 1;
  }

  @Override
  public SafeArea safeArea() {
    return safeArea;
  }

  @Override
  public boolean keepAwake(boolean awake) {
    return false;
  }

  @Override
  public Locale locale() {
    return locale;
  }

  @Override
  public boolean openLink(String link) {
    return false;
  }
}
