package dev.saggar.android;

import android.app.Activity;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.inputmethod.InputMethodManager;
import dev.saggar.engine.game.Game;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game in an app without AndroidX. It does what {@code SaggarGameActivity} does, except that
 * its soft keyboard only sends keys, with no suggestions or composing.
 */
public abstract class SaggarActivity extends Activity {
  private static final String STATE = "dev.saggar.state";

  @SuppressWarnings("NullAway.Init") // Android calls onCreate first.
  private ActivityHost host;

  /** Android makes the activity, so a subclass needs a public constructor with no arguments. */
  protected SaggarActivity() {}

  /** Makes the game, once for each life of the activity. Load in {@link Game#start}, not here. */
  protected abstract Game createGame();

  /**
   * The game's packs, a later one overriding an earlier one; by default the asset {@code
   * main.pack}. Called on the game thread.
   */
  protected List<Pack> openPacks(AndroidPacks packs) throws IOException {
    return packs.openMain();
  }

  @Override
  protected void onCreate(@Nullable Bundle saved) {
    super.onCreate(saved);
    SurfaceView view = new SurfaceView(this);
    setContentView(view);
    FullScreen.neverHighlight(view);
    FullScreen.setUp(getWindow());
    host =
        new ActivityHost(
            this,
            createGame(),
            this::openPacks,
            saved == null ? null : saved.getByteArray(STATE),
            visible -> setKeyboardVisible(view, visible));
    view.getHolder().addCallback(new SurfaceEvents());
    view.setOnApplyWindowInsetsListener(
        (same, insets) -> {
          host.insetsChanged();
          return insets;
        });
  }

  @Override
  protected void onStart() {
    super.onStart();
    host.setVisible(true);
  }

  @Override
  protected void onStop() {
    super.onStop();
    host.setVisible(false);
  }

  @Override
  protected void onSaveInstanceState(Bundle state) {
    super.onSaveInstanceState(state);
    state.putByteArray(STATE, host.saveState());
  }

  @Override
  protected void onDestroy() {
    host.destroy();
    super.onDestroy();
  }

  @Override
  public void onWindowFocusChanged(boolean focused) {
    super.onWindowFocusChanged(focused);
    host.setFocused(focused);
  }

  @Override
  public void onConfigurationChanged(Configuration configuration) {
    super.onConfigurationChanged(configuration);
    host.configurationChanged();
  }

  @Override
  public void onTrimMemory(int level) {
    super.onTrimMemory(level);
    host.trimMemory(level);
  }

  @Override
  public boolean onTouchEvent(MotionEvent event) {
    return host.input.motion(event) || super.onTouchEvent(event);
  }

  @Override
  public boolean onGenericMotionEvent(MotionEvent event) {
    return host.input.motion(event) || super.onGenericMotionEvent(event);
  }

  @Override
  public boolean onKeyDown(int code, KeyEvent event) {
    return host.input.key(event) || super.onKeyDown(code, event);
  }

  @Override
  public boolean onKeyUp(int code, KeyEvent event) {
    return host.input.key(event) || super.onKeyUp(code, event);
  }

  @Override
  public boolean onKeyMultiple(int code, int count, KeyEvent event) {
    return host.input.key(event) || super.onKeyMultiple(code, count, event);
  }

  private void setKeyboardVisible(View view, boolean visible) {
    InputMethodManager keyboards = getSystemService(InputMethodManager.class);
    if (visible) {
      view.setFocusableInTouchMode(true);
      view.requestFocus();
      keyboards.showSoftInput(view, 0);
    } else {
      keyboards.hideSoftInputFromWindow(view.getWindowToken(), 0);
    }
  }

  private final class SurfaceEvents implements SurfaceHolder.Callback {
    // The size always follows, in surfaceChanged.
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
      host.setWindow(holder.getSurface(), width, height);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
      host.removeWindow();
    }
  }
}
