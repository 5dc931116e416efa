package dev.saggar.sample;

import dev.saggar.engine.input.InputEvent;
import dev.saggar.engine.input.PadButton;
import dev.saggar.engine.sound.Voice;
import dev.saggar.engine.ui.Menu;
import dev.saggar.sample.Assets.TextKeys;
import java.util.Objects;

/** Holds the round, and the music with it. */
final class Pause extends Screen {
  @Override
  protected void onEnter() {
    Menu menu = dialog(TextKeys.PAUSED).add(menu());
    item(menu, TextKeys.RESUME, this::onBack);
    item(menu, TextKeys.OPTIONS, this::showOptions);
    item(menu, TextKeys.LEAVE, () -> stage().replaceAll(new Title(), KilnRun.FADE));
  }

  @Override
  protected boolean onInput(InputEvent event) {
    if (event.isPress(PadButton.START)) {
      onBack();
    }
    return false;
  }

  @Override
  protected void onResume() {
    music().pause();
  }

  @Override
  protected void onPause() {
    music().resume();
  }

  private Voice music() {
    return Objects.requireNonNull(context().audio().music());
  }
}
