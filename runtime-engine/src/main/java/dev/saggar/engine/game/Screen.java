package dev.saggar.engine.game;

import dev.saggar.engine.graphics.Graphics;
import dev.saggar.engine.graphics.GraphicsException;
import org.jspecify.annotations.Nullable;

/** The game thread's context and surface, through their losses. */
final class Screen<W> {
  /** Seconds of trying at the usual pace; after that, a crash says more than a black screen. */
  private static final int MAX_FAILURES = 100;

  private final Host<W> host;
  private final Mailbox<W> mailbox;
  private @Nullable Graphics graphics;
  private @Nullable Window<W> attached;
  private boolean hasContext;
  private long failingSerial;
  private int failures;

  Screen(Host<W> host, Mailbox<W> mailbox) {
    this.host = host;
    this.mailbox = mailbox;
  }

  /** Makes the first context. The window is not held yet, so a slow start keeps no host waiting. */
  Graphics open(Window<W> window) {
    graphics = new Graphics(host.createContext(), window.width, window.height);
    hasContext = true;
    return graphics;
  }

  /** Returns whether the window now has a surface. */
  boolean attach(Window<W> window) {
    releaseIfWithdrawn();
    if (attached == null && mailbox.hold(window)) {
      Host.Status status = host.attach(window.handle);
      if (status == Host.Status.OK) {
        attached = window;
      } else {
        recover(status, window);
      }
    }
    return attached != null;
  }

  /** Returns whether there is still a surface. */
  boolean releaseIfWithdrawn() {
    if (attached != null && !mailbox.isOffered(attached)) {
      release();
    }
    return attached != null;
  }

  /** Shows the frame, unless its window has gone. Returns false if the surface failed. */
  boolean present() {
    Window<W> window = attached;
    if (window == null || !releaseIfWithdrawn()) {
      return true;
    }
    Host.Status status = host.present();
    if (status != Host.Status.OK) {
      recover(status, window);
      return false;
    }
    failures = 0;
    return true;
  }

  void close() {
    try {
      release();
      if (hasContext && graphics != null) {
        graphics.dispose();
      }
    } finally {
      destroyContext();
    }
  }

  private void recover(Host.Status status, Window<W> window) {
    release();
    failures = window.serial == failingSerial ? failures + 1 : 1;
    failingSerial = window.serial;
    if (status == Host.Status.CONTEXT_LOST && graphics != null) {
      graphics.contextLost();
      destroyContext();
      host.createContext();
      hasContext = true;
      graphics.contextRestored();
    }
    if (failures == MAX_FAILURES) {
      throw new GraphicsException(
          "the window's surface failed " + MAX_FAILURES + " times in a row");
    }
  }

  private void release() {
    if (attached != null) {
      attached = null;
      host.detach();
    }
    mailbox.letGo();
  }

  private void destroyContext() {
    if (hasContext) {
      hasContext = false;
      host.destroyContext();
    }
  }
}
