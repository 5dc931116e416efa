package dev.saggar.android;

import android.content.res.AssetManager;
import android.content.res.Configuration;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.Surface;
import com.google.androidgamesdk.GameActivity;
import com.google.androidgamesdk.gametextinput.InputConnection;
import com.google.androidgamesdk.gametextinput.State;
import dev.saggar.engine.game.Game;
import dev.saggar.engine.input.Key;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game on GameActivity 4.0 to 4.2, with no native library: it overrides each of
 * GameActivity's native methods. The activity needs an AppCompat theme.
 */
public abstract class SaggarGameActivity extends GameActivity {
  /** GameActivity takes 0 for a failure, and only hands any other number back. */
  private static final long HANDLE = 1;

  @SuppressWarnings("NullAway.Init") // GameActivity calls initializeNativeCode first.
  private ActivityHost host;

  private @Nullable InputConnection editor;
  private boolean releasingKey;

  /** Android makes the activity, so a subclass needs a public constructor with no arguments. */
  protected SaggarGameActivity() {}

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
    NativeHooks.requireOverridden(GameActivity.class, getClass());
    super.onCreate(saved);
    FullScreen.neverHighlight(findViewById(android.R.id.content));
  }

  @Override
  protected void onSetUpWindow() {
    FullScreen.setUp(getWindow());
  }

  // While its keyboard is open, GameActivity may swallow the release of a press that it let by.
  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    releasingKey = event.getAction() == KeyEvent.ACTION_UP;
    boolean handled = super.dispatchKeyEvent(event);
    if (releasingKey) {
      releasingKey = false;
      host.input.key(event);
    }
    return handled;
  }

  @Override
  protected final long initializeNativeCode(
      @Nullable String internalDataPath,
      @Nullable String obbPath,
      @Nullable String externalDataPath,
      AssetManager assets,
      byte @Nullable [] savedState,
      Configuration configuration) {
    host =
        new ActivityHost(this, createGame(), this::openPacks, savedState, this::setKeyboardVisible);
    return HANDLE;
  }

  @Override
  protected final String getDlError() {
    return "Saggar loads no native library";
  }

  @Override
  protected final void terminateNativeCode(long handle) {
    host.destroy();
  }

  @Override
  protected final void onStartNative(long handle) {
    host.setVisible(true);
  }

  @Override
  protected final void onStopNative(long handle) {
    host.setVisible(false);
  }

  // A paused activity is still seen, as beside another app, so only start and stop gate frames.
  @Override
  protected final void onResumeNative(long handle) {}

  @Override
  protected final void onPauseNative(long handle) {}

  @Override
  protected final byte @Nullable [] onSaveInstanceStateNative(long handle) {
    return host.saveState();
  }

  @Override
  protected final void onConfigurationChangedNative(long handle, Configuration configuration) {
    host.configurationChanged();
  }

  @Override
  protected final void onTrimMemoryNative(long handle, int level) {
    host.trimMemory(level);
  }

  @Override
  protected final void onWindowFocusChangedNative(long handle, boolean focused) {
    host.setFocused(focused);
  }

  // The size always follows, in onSurfaceChangedNative.
  @Override
  protected final void onSurfaceCreatedNative(long handle, Surface surface) {}

  @Override
  protected final void onSurfaceChangedNative(
      long handle, Surface surface, int format, int width, int height) {
    host.setWindow(surface, width, height);
  }

  // A visible game draws every frame anyway.
  @Override
  protected final void onSurfaceRedrawNeededNative(long handle, Surface surface) {}

  @Override
  protected final void onSurfaceDestroyedNative(long handle) {
    host.removeWindow();
  }

  @Override
  protected final void onWindowInsetsChangedNative(long handle) {
    host.insetsChanged();
  }

  @Override
  protected final void onContentRectChangedNative(
      long handle, int x, int y, int width, int height) {
    host.insetsChanged();
  }

  @Override
  protected final boolean onTouchEventNative(
      long handle,
      MotionEvent event,
      int pointerCount,
      int historySize,
      int deviceId,
      int source,
      int action,
      long eventTime,
      long downTime,
      int flags,
      int metaState,
      int actionButton,
      int buttonState,
      int classification,
      int edgeFlags,
      float precisionX,
      float precisionY) {
    return host.input.motion(event);
  }

  @Override
  protected final boolean onKeyDownNative(long handle, KeyEvent event) {
    return host.input.key(event);
  }

  @Override
  protected final boolean onKeyUpNative(long handle, KeyEvent event) {
    return host.input.key(event);
  }

  @Override
  protected final void setInputConnectionNative(long handle, InputConnection connection) {
    editor = connection;
  }

  @Override
  protected final void onTextInputEventNative(long handle, State state) {
    host.input.text.edited(state.text);
  }

  // The game hears what is typed, and the safe area leaves the keyboard out.
  @Override
  protected final void onSoftwareKeyboardVisibilityChangedNative(long handle, boolean visible) {}

  @Override
  protected final void onEditorActionNative(long handle, int action) {
    // GameActivity reports a real Enter key both when it is pressed and when it is released.
    if (!releasingKey) {
      host.input.keys.tap(Key.ENTER);
    }
  }

  private void setKeyboardVisible(boolean visible) {
    if (editor == null) {
      return;
    }
    if (visible) {
      host.input.text.forget();
      editor.setState(new State("", 0, 0, -1, -1));
    }
    editor.setSoftKeyboardActive(visible, 0);
    editor.restartInput();
  }
}
