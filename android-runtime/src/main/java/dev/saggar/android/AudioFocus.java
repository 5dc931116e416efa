package dev.saggar.android;

import android.content.Context;
import android.media.AudioManager;
import android.os.Handler;
import android.os.Looper;
import java.util.function.Consumer;

/**
 * Whether the game may be heard: it is visible, and no call or other app has the sound. While the
 * game does not ask for the sound, nothing tells it of a call, so it looks each second.
 */
@SuppressWarnings("deprecation") // The request that replaces this one needs API 26.
final class AudioFocus implements AudioManager.OnAudioFocusChangeListener {
  /** Nothing tells an app that was refused when the call is over. */
  private static final long RETRY_MILLIS = 1000;

  private final AudioManager manager;
  private final Consumer<Boolean> audible;
  private final Handler handler = new Handler(Looper.getMainLooper());
  private final Runnable retry = this::request;
  private boolean visible;
  private boolean used;
  private boolean wanted;
  private boolean lost;

  /** {@code audible} is told on any thread, under this object's lock. */
  AudioFocus(Context context, Consumer<Boolean> audible) {
    manager = context.getSystemService(AudioManager.class);
    this.audible = audible;
  }

  /**
   * The game is playing something, for which it does or does not want other apps to fall silent.
   */
  synchronized void setWanted(boolean wanted) {
    if (this.wanted && !wanted) {
      manager.abandonAudioFocus(this);
    }
    if (!used || wanted != this.wanted) {
      used = true;
      this.wanted = wanted;
      request();
    }
  }

  synchronized void setVisible(boolean visible) {
    this.visible = visible;
    if (wanted && !visible) {
      manager.abandonAudioFocus(this);
    }
    request();
  }

  /**
   * The player has come back to the game, which may have stayed visible beside the app that took
   * the sound.
   */
  synchronized void regain() {
    if (lost) {
      request();
    }
  }

  @Override
  public synchronized void onAudioFocusChange(int change) {
    // A notification is heard over the game, which later Androids turn down by themselves.
    lost =
        change == AudioManager.AUDIOFOCUS_LOSS || change == AudioManager.AUDIOFOCUS_LOSS_TRANSIENT;
    audible.accept(visible && !lost);
  }

  private synchronized void request() {
    handler.removeCallbacks(retry);
    lost =
        visible
            && used
            && (wanted
                ? manager.requestAudioFocus(
                        this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN)
                    != AudioManager.AUDIOFOCUS_REQUEST_GRANTED
                : isInCall());
    if (lost || (visible && used && !wanted)) {
      handler.postDelayed(retry, RETRY_MILLIS);
    }
    audible.accept(visible && !lost);
  }

  private boolean isInCall() {
    int mode = manager.getMode();
    return mode == AudioManager.MODE_RINGTONE || mode == AudioManager.MODE_IN_CALL;
  }
}
