package dev.saggar.android;

import static android.view.KeyEvent.ACTION_DOWN;
import static android.view.KeyEvent.ACTION_UP;
import static org.assertj.core.api.Assertions.assertThat;

import android.app.Activity;
import android.content.ComponentCallbacks2;
import android.content.res.Configuration;
import android.graphics.Insets;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import dev.saggar.engine.services.SafeArea;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.shadows.ShadowLog;
import org.robolectric.util.ReflectionHelpers;

/** What both activities must do. */
@RunWith(PhoneRunner.class)
public abstract class HostContract {
  @Rule public final Phone phone = new Phone();
  final Probe game = new Probe();

  abstract Class<? extends Activity> host();

  @Test
  public void theSamplesFrameEqualsTheDesktopsWhateverHappens() throws IOException {
    int[] wide = Still.onTheDesktop(800, 480);
    int[] tall = Still.onTheDesktop(480, 800);
    assertThat(Arrays.stream(wide).distinct().count()).as("colours").isGreaterThan(50);

    phone.launch(host(), new Still(), null);
    assertFrame("launched", wide);

    phone.home();
    phone.setShown(true);
    phone.setWindow(800, 480);
    assertFrame("back from home", wide);

    phone.setWindow(480, 800);
    assertFrame("turned", tall);

    phone.gpu.loseContext.set(true);
    assertFrame("after a lost context", tall);
    assertThat(phone.gpu.contextsMade).hasValue(2);

    phone.recreate(new Still());
    phone.setWindow(800, 480);
    assertFrame("in a new activity", wide);
  }

  @Test
  public void homeAndReturnKeepTheGameAndItsContext() {
    phone.launch(host(), game, null);
    phone.home();
    int frames = phone.gpu.frames.get();
    CompletableFuture<Void> idled = new CompletableFuture<>();
    game.once.put("idle", () -> idled.complete(null));
    phone.await("an idle turn", idled::isDone);
    assertThat(phone.gpu.frames).hasValue(frames);

    phone.setShown(true);
    phone.setWindow(640, 400);
    phone.awaitFrames();
    phone.finish();

    assertThat(String.join(", ", game.calls))
        .isEqualTo(
            "start, resize 800 480, resume, pause, save, resize 640 400, resume, pause, stop");
    assertThat(phone.gpu.contextsMade).hasValue(1);
  }

  @Test
  @SuppressWarnings("deprecation")
  public void rotationAndShortMemoryReachTheGame() {
    phone.launch(host(), game, null);
    Activity activity = phone.activity();
    activity.onConfigurationChanged(new Configuration(activity.getResources().getConfiguration()));
    activity.onTrimMemory(ComponentCallbacks2.TRIM_MEMORY_UI_HIDDEN);
    activity.onTrimMemory(ComponentCallbacks2.TRIM_MEMORY_BACKGROUND);
    activity.onTrimMemory(ComponentCallbacks2.TRIM_MEMORY_RUNNING_CRITICAL);
    phone.awaitFrames();
    phone.setWindow(480, 800);
    phone.awaitFrames();

    assertThat(String.join(", ", game.calls))
        .endsWith("resume, configuration, trim false, trim true, resize 480 800");
  }

  @Test
  public void stateComesBackAfterTheProcessOrTheActivityDies() {
    phone.launch(host(), game, null);
    assertThat(game.context.savedState()).isNull();
    Bundle saved = phone.home();
    phone.finish();

    // This life ends before it has had a window, and must hand the state on.
    phone.open(host(), new Probe(), saved);
    saved = phone.home();
    phone.finish();

    Probe restored = new Probe();
    phone.launch(host(), restored, saved);
    assertThat(restored.context.savedState()).containsExactly(4, 2);

    Probe turned = new Probe();
    phone.recreate(turned);
    phone.setWindow(480, 800);
    phone.awaitFrames();
    assertThat(restored.calls).endsWith("stop");
    assertThat(turned.context.savedState()).containsExactly(4, 2);
    assertThat(phone.activity().isFinishing()).isFalse();
  }

  @Test
  public void theSurfaceIsNeverTintedForHavingTheFocus() {
    phone.launch(host(), game, null);

    assertThat(phone.view().getDefaultFocusHighlightEnabled()).isFalse();
  }

  @Test
  public void exitFinishesTheActivity() {
    phone.launch(host(), game, null);
    game.context.exit();
    phone.await("the finish", phone.activity()::isFinishing);
    assertThat(game.calls).endsWith("pause", "stop");
  }

  @Test
  public void anExceptionIsLoggedAndCrashesAndLaterCallsReturn() {
    RuntimeException fault = new ArithmeticException("the game's own");
    phone.launch(host(), game, null);
    game.once.put(
        "draw",
        () -> {
          throw fault;
        });

    assertThat(phone.awaitCrash()).isSameAs(fault);
    assertThat(ShadowLog.getLogsForTag("Saggar")).anyMatch(line -> line.throwable == fault);
    assertThat(phone.activity().isFinishing()).isTrue();
    phone.home();
  }

  @Test
  public void theUiThreadDoesNotWaitForALoad() {
    CompletableFuture<Void> loaded = new CompletableFuture<>();
    game.once.put("start", loaded::join);
    try {
      phone.open(host(), game, null);
      phone.setWindow(800, 480);
      phone.await("the load", () -> game.calls.contains("start"));
      phone.home();
      phone.setShown(true);
      phone.setWindow(320, 200);
    } finally {
      loaded.complete(null);
    }
    phone.awaitFrames();

    assertThat(game.calls).containsExactly("start", "resize 320 200", "resume");
    assertThat(Phone.log()).isEmpty();
  }

  @Test
  public void barsAndCutoutsMakeTheSafeAreaAndTheKeyboardDoesNot() {
    phone.launch(host(), game, null);
    WindowInsets insets =
        new WindowInsets.Builder()
            .setInsets(WindowInsets.Type.displayCutout(), Insets.of(60, 0, 0, 0))
            .setInsets(WindowInsets.Type.navigationBars(), Insets.of(0, 0, 0, 24))
            .setInsets(WindowInsets.Type.ime(), Insets.of(0, 0, 0, 300))
            .build();
    View decor = phone.activity().getWindow().getDecorView();
    ReflectionHelpers.setField(decor.getViewRootImpl(), "mLastWindowInsets", insets);
    decor.dispatchApplyWindowInsets(insets);

    assertThat(game.context.services().display().safeArea()).isEqualTo(new SafeArea(60, 0, 0, 24));
    phone.await("the insets", () -> game.calls.contains("insets 60 0 0 24"));
  }

  @Test
  public void inputArrivesInOrderAndLostFocusReleasesIt() {
    phone.launch(host(), game, null);
    Activity activity = phone.activity();
    MotionEvent touch = Events.touch(MotionEvent.ACTION_DOWN, 0, 3, 10, 20);
    activity.dispatchTouchEvent(touch);
    touch.recycle();
    activity.dispatchKeyEvent(Events.key(ACTION_DOWN, KeyEvent.KEYCODE_BACK));
    activity.dispatchKeyEvent(Events.key(ACTION_UP, KeyEvent.KEYCODE_BACK));
    activity.dispatchKeyEvent(Events.key(ACTION_DOWN, KeyEvent.KEYCODE_W));
    activity.dispatchKeyEvent(Events.button(7, ACTION_DOWN, KeyEvent.KEYCODE_BUTTON_A));
    activity.dispatchGenericMotionEvent(Events.sticks(7, MotionEvent.AXIS_X, 0.5f));
    activity.dispatchTouchEvent(Events.touch(MotionEvent.ACTION_UP, 0, 3, 11, 21));
    assertThat(activity.dispatchKeyEvent(Events.key(ACTION_DOWN, KeyEvent.KEYCODE_CAMERA)))
        .isFalse();
    phone.controller.windowFocusChanged(false);
    phone.awaitFrames();

    assertThat(game.events)
        .containsExactly(
            "POINTER_DOWN 3/0 at 10 20",
            "KEY_DOWN BACK",
            "KEY_UP BACK",
            "KEY_DOWN W",
            "TEXT w",
            "PAD_DOWN 0 A",
            "PAD_AXIS 0 LEFT_X 0.5",
            "POINTER_UP 3/0 at 11 21",
            "KEY_UP W",
            "PAD_UP 0 A",
            "PAD_AXIS 0 LEFT_X 0.0");
    assertThat(activity.isFinishing()).as("back is the game's").isFalse();
  }

  @Test
  public void noSequenceOfOrdersDeadlocksDrawsWithoutASurfaceOrLeaks() {
    for (int seed = 0; seed < 15; seed++) {
      new RandomLife(phone, new Random(seed)).check(host(), "seed " + seed);
    }
  }

  private void assertFrame(String when, int[] expected) {
    assertThat(Arrays.mismatch(phone.photograph(), expected))
        .as("the first pixel that differs, " + when)
        .isEqualTo(-1);
  }
}
