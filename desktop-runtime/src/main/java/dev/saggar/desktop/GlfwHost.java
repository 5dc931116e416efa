package dev.saggar.desktop;

import dev.saggar.engine.game.Host;
import dev.saggar.engine.gl.Gl;
import dev.saggar.engine.services.Services;
import dev.saggar.pack.Pack;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.CGL;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/** The game thread's side of a GLFW window, whose context and surface live and die together. */
final class GlfwHost implements Host<GlfwWindow> {
  /** Long enough for a thread that waits for the context's lock to get it. */
  private static final long LOCK_GAP_NANOS = 200_000;

  private final GlfwWindow window;
  private final List<Pack> packs;
  private final Services services;
  private final long shortestFrame;
  private final CompletableFuture<Optional<Throwable>> end = new CompletableFuture<>();
  private long macContext;
  private long lastFrame = System.nanoTime();

  GlfwHost(GlfwWindow window, List<Pack> packs, Services services) {
    this.window = window;
    this.packs = packs;
    this.services = services;
    // A little under the display's period, so that it never competes with a swap that does wait.
    shortestFrame = TimeUnit.MILLISECONDS.toNanos(900) / window.refreshRate();
  }

  @Override
  public List<Pack> openPacks() {
    return packs;
  }

  @Override
  public Services services() {
    return services;
  }

  @Override
  public Gl createContext() {
    GLFW.glfwMakeContextCurrent(window.handle);
    GLFW.glfwSwapInterval(1);
    Gl gl = window.flavor.bind();
    macContext =
        Platform.get() == Platform.MACOSX && window.flavor == Flavor.CORE
            ? CGL.CGLGetCurrentContext()
            : MemoryUtil.NULL;
    setWaiting(false);
    return gl;
  }

  @Override
  public void destroyContext() {
    setWaiting(true);
    macContext = MemoryUtil.NULL;
    GLFW.glfwMakeContextCurrent(MemoryUtil.NULL);
  }

  @Override
  public Status attach(GlfwWindow same) {
    return Status.OK;
  }

  @Override
  public Status present() {
    GLFW.glfwSwapBuffers(window.handle);
    // A virtual display or a covered window does not make the swap wait.
    long rest = lastFrame + shortestFrame - System.nanoTime();
    setWaiting(true);
    LockSupport.parkNanos(macContext == MemoryUtil.NULL ? rest : Math.max(rest, LOCK_GAP_NANOS));
    setWaiting(false);
    lastFrame = System.nanoTime();
    return Status.OK;
  }

  /**
   * On macOS the main thread updates the context whenever the window moves, and crashes a thread
   * that is drawing without its lock.
   */
  @Override
  public void setWaiting(boolean waiting) {
    if (macContext != MemoryUtil.NULL && waiting) {
      CGL.CGLUnlockContext(macContext);
    } else if (macContext != MemoryUtil.NULL) {
      CGL.CGLLockContext(macContext);
    }
  }

  @Override
  public void detach() {}

  @Override
  public void ended(@Nullable Throwable failure) {
    end.complete(Optional.ofNullable(failure));
  }

  boolean hasEnded() {
    return end.isDone();
  }

  void awaitEnd() {
    end.join();
  }

  void rethrowFailure() {
    Throwable failure = end.join().orElse(null);
    if (failure instanceof RuntimeException exception) {
      throw exception;
    } else if (failure instanceof Error error) {
      throw error;
    } else if (failure != null) {
      throw new IllegalStateException("the game failed", failure);
    }
  }
}
