package dev.saggar.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.graphics.PixelFormat;
import android.graphics.SurfaceTexture;
import android.os.Bundle;
import android.os.Looper;
import android.os.Parcel;
import android.view.Surface;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.view.ViewGroup;
import dalvik.system.BaseDexClassLoader;
import dev.saggar.engine.game.Game;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.rules.ExternalResource;
import org.robolectric.Robolectric;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowLog;
import org.robolectric.shadows.ShadowSurfaceView;

/**
 * Does to an activity what Android would, on the test's thread, which is the UI thread. After each
 * test it requires that nothing crashed, was misused or was left behind.
 */
final class Phone extends ExternalResource {
  /** What the next activity runs. */
  private static Game nextGame;

  /** The plain host. */
  public static class Plain extends SaggarActivity {
    @Override
    protected Game createGame() {
      return nextGame;
    }
  }

  /** The host on GameActivity. */
  public static class OnGameActivity extends SaggarGameActivity {
    @Override
    protected Game createGame() {
      return nextGame;
    }

    // GameActivity casts it to this class, and Robolectric's is another.
    @Override
    public ClassLoader getClassLoader() {
      return new BaseDexClassLoader("", null, null, super.getClassLoader()) {
        @Override
        public String findLibrary(String name) {
          return null;
        }
      };
    }
  }

  final List<Throwable> crashes = new CopyOnWriteArrayList<>();
  Gpu gpu;
  ActivityController<? extends Activity> controller;
  private Thread.UncaughtExceptionHandler usualHandler;
  private Set<SurfaceHolder.Callback> callbacks;
  private SurfaceHolder holder;
  private Gpu.Window window;
  private boolean shown;

  @Override
  protected void before() {
    gpu = new Gpu();
    Gpu.current = gpu;
    MesaEgl.setConstants();
    usualHandler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> crashes.add(failure));
  }

  @Override
  protected void after() {
    try {
      finish();
    } finally {
      Thread.setDefaultUncaughtExceptionHandler(usualHandler);
    }
    assertThat(crashes).isEmpty();
  }

  Activity activity() {
    return controller.get();
  }

  /** Brings up an activity, which has no window yet. */
  void open(Class<? extends Activity> type, Game game, Bundle saved) {
    nextGame = game;
    controller = Robolectric.buildActivity(type);
    if (saved == null) {
      controller.setup();
    } else {
      controller.setup(saved);
    }
    shown = true;
  }

  /** Brings up an activity with a window of 800 by 480, and waits for its frames. */
  void launch(Class<? extends Activity> type, Game game, Bundle saved) {
    open(type, game, saved);
    setWindow(800, 480);
    awaitFrames();
  }

  /** Makes a window if there is none, and gives it a size. */
  void setWindow(int width, int height) {
    if (window == null) {
      Surface surface = new Surface(new SurfaceTexture(0));
      window = new Gpu.Window();
      gpu.windows.put(surface, window);
      holder =
          new ShadowSurfaceView.FakeSurfaceHolder() {
            @Override
            public Surface getSurface() {
              return surface;
            }
          };
      callbacks = Shadow.<ShadowSurfaceView>extract(view()).getFakeSurfaceHolder().getCallbacks();
      callbacks.forEach(callback -> callback.surfaceCreated(holder));
    }
    window.width = width;
    window.height = height;
    callbacks.forEach(each -> each.surfaceChanged(holder, PixelFormat.RGBA_8888, width, height));
  }

  void removeWindow() {
    if (window != null) {
      callbacks.forEach(callback -> callback.surfaceDestroyed(holder));
      window.gone = true;
      gpu.require(!gpu.attached.containsValue(window), "a surface outlived surfaceDestroyed");
      window = null;
    }
  }

  void setShown(boolean shown) {
    if (shown && !this.shown) {
      controller.restart().resume().windowFocusChanged(true);
    } else if (!shown && this.shown) {
      controller.windowFocusChanged(false).pause().stop();
    }
    this.shown = shown;
  }

  /** The home button. Returns the saved state, as it would come back from another process. */
  Bundle home() {
    removeWindow();
    setShown(false);
    Bundle state = new Bundle();
    controller.saveInstanceState(state);
    Parcel parcel = Parcel.obtain();
    parcel.writeBundle(state);
    parcel.setDataPosition(0);
    return parcel.readBundle(Phone.class.getClassLoader());
  }

  /** A change that the activity does not handle. Its window goes only after it is destroyed. */
  void recreate(Game game) {
    nextGame = game;
    controller.recreate();
    await("the old surface's end", () -> gpu.attached.isEmpty());
    removeWindow();
  }

  /** Destroys the activity, if there is one. */
  void finish() {
    if (controller != null) {
      setShown(false);
      controller.destroy();
      controller = null;
    }
    await("the game thread's end", () -> gameThreads() == 0);
    removeWindow();
    await("the codecs' release", () -> FakeCodec.OPEN.get() == 0);
    assertThat(gpu.violations).isEmpty();
    assertThat(gpu.contexts).as("contexts").isEmpty();
    assertThat(gpu.attached).as("window surfaces").isEmpty();
    assertThat(gpu.pbuffers).as("pbuffers").isEmpty();
    assertThat(gpu.displayUsers).as("users of the display").hasValue(0);
  }

  SurfaceView view() {
    View view = activity().findViewById(android.R.id.content);
    while (view instanceof ViewGroup group) {
      view = group.getChildAt(0);
    }
    return (SurfaceView) view;
  }

  /** Waits until a whole frame has been made since this call. */
  void awaitFrames() {
    int frames = gpu.frames.get();
    await("frames", () -> gpu.frames.get() > frames + 1 || !crashes.isEmpty());
    assertThat(crashes).isEmpty();
  }

  /** A frame that is made after this call, as it is shown. */
  int[] photograph() {
    awaitFrames();
    CompletableFuture<int[]> frame = new CompletableFuture<>();
    gpu.photograph.set(frame);
    await("a frame", frame::isDone);
    return frame.join();
  }

  /** Waits for the game thread to die of something, and returns that. */
  Throwable awaitCrash() {
    await("the crash", () -> !crashes.isEmpty());
    return crashes.remove(0);
  }

  /** Runs the UI thread's queue until something holds. */
  void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    while (!condition.getAsBoolean()) {
      assertThat(deadline - System.nanoTime()).as("waiting for %s; %s", what, crashes).isPositive();
      shadowOf(Looper.getMainLooper()).idle();
      LockSupport.parkNanos(1_000_000);
    }
    shadowOf(Looper.getMainLooper()).idle();
  }

  static List<String> log() {
    return ShadowLog.getLogsForTag("Saggar").stream().map(line -> line.msg).toList();
  }

  private static long gameThreads() {
    Thread[] threads = new Thread[Thread.activeCount() + 16];
    int count = Thread.enumerate(threads);
    return Arrays.stream(threads, 0, count)
        .filter(thread -> thread.getName().equals("saggar-game"))
        .count();
  }
}
