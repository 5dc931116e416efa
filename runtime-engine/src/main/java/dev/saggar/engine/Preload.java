package dev.saggar.engine;

import dev.saggar.engine.graphics.Texture;
import java.util.List;

/** Pages to upload a few at a time, so that a loading screen keeps moving. */
public final class Preload {
  private final List<Texture> pages;
  private long total;
  private long uploaded;
  private int next;

  Preload(List<Texture> pages) {
    this.pages = pages;
    for (Texture page : pages) {
      total += area(page);
    }
  }

  /** Uploads one page, and returns whether all are now there. Call it once a frame. */
  public boolean step() {
    while (!isDone()) {
      Texture page = pages.get(next);
      boolean wasLoaded = page.isLoaded();
      page.load();
      uploaded += area(page);
      next++;
      if (!wasLoaded) {
        break;
      }
    }
    return isDone();
  }

  /** Uploads all that is left. */
  public void finish() {
    while (!isDone()) {
      step();
    }
  }

  /** Whether every page has had its turn. */
  public boolean isDone() {
    return next == pages.size();
  }

  /** The share of the pixels that has been uploaded, from 0 to 1. */
  public float progress() {
    return total == 0 ? 1 : (float) uploaded / total;
  }

  private static long area(Texture page) {
    return (long) page.width() * page.height();
  }
}
