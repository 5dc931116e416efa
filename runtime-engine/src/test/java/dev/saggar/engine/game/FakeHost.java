package dev.saggar.engine.game;

import dev.saggar.engine.gl.Gl;
import dev.saggar.pack.Pack;
import java.lang.reflect.Proxy;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** A platform that keeps count of its GL objects, and notes every rule that the loop breaks. */
final class FakeHost implements Host<FakeHost.Surface> {
  static final class Surface {
    /** The platform has been told that the game thread let go. */
    volatile boolean gone;
  }

  final Queue<String> violations = new ConcurrentLinkedQueue<>();
  final Queue<Status> attachFaults = new ConcurrentLinkedQueue<>();
  final Queue<Status> presentFaults = new ConcurrentLinkedQueue<>();
  final AtomicInteger frames = new AtomicInteger();
  final AtomicInteger contexts = new AtomicInteger();
  final AtomicInteger uploads = new AtomicInteger();
  final CompletableFuture<Optional<Throwable>> end = new CompletableFuture<>();
  volatile Surface attached;
  volatile Thread thread;
  private final Set<Object> objects = new HashSet<>();
  private boolean hasContext;
  private int lastName;

  @Override
  public List<Pack> openPacks() {
    return List.of();
  }

  @Override
  public Gl createContext() {
    require(!hasContext, "a second context");
    hasContext = true;
    contexts.incrementAndGet();
    return (Gl)
        Proxy.newProxyInstance(
            Gl.class.getClassLoader(),
            new Class<?>[] {Gl.class},
            (proxy, method, args) -> call(method.getName(), args, method.getReturnType()));
  }

  @Override
  public void destroyContext() {
    require(hasContext && attached == null, "a context destroyed out of turn");
    require(objects.isEmpty(), "GL objects leaked: " + objects);
    hasContext = false;
  }

  @Override
  public Status attach(Surface window) {
    require(hasContext && attached == null && !window.gone, "attached out of turn");
    Status status = next(attachFaults);
    attached = status == Status.OK ? window : null;
    return status;
  }

  @Override
  public Status present() {
    requireSurface("presented");
    frames.incrementAndGet();
    Thread.yield();
    return next(presentFaults);
  }

  @Override
  public void detach() {
    require(attached != null, "detached twice");
    attached = null;
  }

  @Override
  public void ended(Throwable failure) {
    require(!hasContext && attached == null, "ended with a context or a surface");
    thread = Thread.currentThread();
    require(end.complete(Optional.ofNullable(failure)), "ended twice");
  }

  void require(boolean holds, String violation) {
    if (!holds) {
      violations.add(violation);
    }
  }

  private void requireSurface(String action) {
    require(attached != null && !attached.gone, action + " without a surface");
  }

  private Status next(Queue<Status> faults) {
    Status status = Objects.requireNonNullElse(faults.poll(), Status.OK);
    if (status == Status.CONTEXT_LOST) {
      objects.clear();
    }
    return status;
  }

  private Object call(String name, Object[] args, Class<?> returns) {
    require(hasContext, name + " without a context");
    if (name.startsWith("gen") || name.startsWith("create")) {
      objects.add(++lastName);
      return lastName;
    } else if (name.startsWith("delete")) {
      require(objects.remove(args[0]), name + " of an object that is not in this context");
    } else if (name.equals("drawElements")) {
      requireSurface("drawn");
    } else if (name.equals("texImage2D")) {
      uploads.incrementAndGet();
    }
    return returns == String.class ? "" : returns == int.class ? (Object) 4096 : null;
  }
}
