package dev.saggar.cli.internal.terminal;

import dev.saggar.build.Progress;

/** One line that redraws itself on a terminal, and is gone when closed. Elsewhere it is nothing. */
public final class ProgressBar implements Progress, AutoCloseable {
  private static final int CELLS = 30;
  private static final long INTERVAL_NANOS = 50_000_000;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Screen screen;
  private long lastDrawn;
  private boolean shown;

  public ProgressBar(Screen screen) {
    this.screen = screen;
  }

  @Override
  public void advance(String stage, int done, int total) {
    long now = System.nanoTime();
    if (!screen.hasColor() || (shown && now - lastDrawn < INTERVAL_NANOS)) {
      return;
    }
    lastDrawn = now;
    shown = true;
    int filled = (int) ((long) CELLS * done / total);
    screen
        .raw(ERASE_LINE)
        .styled(Style.GOOD, "━".repeat(filled))
        .styled(Style.FAINT, "─".repeat(CELLS - filled));
    screen.text(" " + stage + " " + done + "/" + total).flush();
  }

  @Override
  public void close() {
    if (shown) {
      screen.raw(ERASE_LINE).flush();
    }
  }
}
