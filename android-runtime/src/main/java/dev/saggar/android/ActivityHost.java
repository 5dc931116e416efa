package dev.saggar.android;

import android.app.Activity;
import android.content.ComponentCallbacks2;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import android.os.Build;
import android.view.Surface;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.game.GameLoop;
import dev.saggar.engine.input.Key;
import dev.saggar.engine.services.SafeArea;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that either activity does for its game. It belongs to the UI thread. */
final class ActivityHost {
  /** A game that is still busy after this stops by itself, with no one waiting. */
  private static final long END_MILLIS = 900;

  final AndroidInput input;
  private final Activity activity;
  private final AndroidServices services;
  private final GameLoop<Surface> loop;
  private final InputManager devices;

  /** Starts the game thread. {@code keyboard} shows or hides the soft one, on the UI thread. */
  ActivityHost(
      Activity activity,
      Game game,
      AndroidHost.PackChoice choice,
      byte @Nullable [] savedState,
      Consumer<Boolean> keyboard) {
    this.activity = activity;
    AndroidPacks packs = new AndroidPacks(activity);
    services = new AndroidServices(activity, packs, keyboard);
    loop = new GameLoop<>(game, new AndroidHost(activity, packs, choice, services), savedState);
    input = new AndroidInput(loop.input());
    devices = activity.getSystemService(InputManager.class);
    devices.registerInputDeviceListener(input.pads, null);
    activity.setVolumeControlStream(AudioManager.STREAM_MUSIC);
    if (Build.VERSION.SDK_INT >= 33) {
      BackGesture.listen(activity, () -> input.keys.tap(Key.BACK));
    }
    loop.start();
  }

  void setVisible(boolean visible) {
    services.setVisible(visible);
    loop.setVisible(visible);
  }

  void setFocused(boolean focused) {
    if (focused) {
      FullScreen.hideBars(activity.getWindow());
      services.focusGained();
    } else {
      input.releaseAll();
    }
    loop.setFocused(focused);
  }

  void setWindow(Surface surface, int width, int height) {
    loop.setWindow(surface, width, height);
  }

  void removeWindow() {
    if (!loop.removeWindow()) {
      Logcat.warn(
          "the game did not give its window back in time; call GameContext.stillLoading during a long update");
    }
  }

  void insetsChanged() {
    SafeArea area = FullScreen.safeArea(activity.getWindow());
    if (!area.equals(services.display.safeArea())) {
      services.display.setSafeArea(area);
      loop.setInsets(area.left(), area.top(), area.right(), area.bottom());
    }
  }

  void configurationChanged() {
    loop.configurationChanged();
  }

  // Android 14 and later send only two of the levels, but earlier ones send them all.
  @SuppressWarnings("deprecation")
  void trimMemory(int level) {
    // This level says that the game is hidden, not that memory is short.
    if (level != ComponentCallbacks2.TRIM_MEMORY_UI_HIDDEN) {
      loop.trimMemory(
          level == ComponentCallbacks2.TRIM_MEMORY_RUNNING_CRITICAL
              || level >= ComponentCallbacks2.TRIM_MEMORY_COMPLETE);
    }
  }

  byte @Nullable [] saveState() {
    return loop.saveState();
  }

  void destroy() {
    devices.unregisterInputDeviceListener(input.pads);
    services.setVisible(false);
    loop.quit();
    try {
      loop.awaitEnd(END_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
