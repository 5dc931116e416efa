package dev.saggar.android;

import android.app.Activity;
import android.view.Surface;
import dev.saggar.engine.game.Host;
import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.services.Services;
import dev.saggar.pack.Pack;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The game thread's side of an activity. */
final class AndroidHost implements Host<Surface> {
  /** An activity's {@code openPacks}. */
  interface PackChoice {
    List<Pack> open(AndroidPacks packs) throws IOException;
  }

  private final Activity activity;
  private final AndroidPacks packs;
  private final PackChoice choice;
  private final AndroidServices services;
  private final Egl egl = new Egl();

  AndroidHost(Activity activity, AndroidPacks packs, PackChoice choice, AndroidServices services) {
    this.activity = activity;
    this.packs = packs;
    this.choice = choice;
    this.services = services;
  }

  @Override
  public List<Pack> openPacks() throws IOException {
    return choice.open(packs);
  }

  @Override
  public Services services() {
    return services;
  }

  @Override
  public Gl createContext() {
    egl.open();
    return new AndroidGl();
  }

  @Override
  public void destroyContext() {
    egl.close();
  }

  @Override
  public Status attach(Surface window) {
    return egl.attach(window);
  }

  @Override
  public Status present() {
    return egl.present();
  }

  @Override
  public void detach() {
    egl.detach();
  }

  @Override
  public void ended(@Nullable Throwable failure) {
    if (failure != null) {
      Logcat.error("the game failed", failure);
    }
    // After a failure too: an app's crash handler may keep the process, and its last frame, alive.
    activity.runOnUiThread(this::finish);
    services.close();
    if (failure instanceof RuntimeException exception) {
      throw exception;
    } else if (failure != null) {
      throw new IllegalStateException("the game failed", failure);
    }
  }

  // Finishing an activity that was destroyed for a new configuration would end its successor.
  private void finish() {
    if (!activity.isDestroyed()) {
      activity.finish();
    }
  }
}
