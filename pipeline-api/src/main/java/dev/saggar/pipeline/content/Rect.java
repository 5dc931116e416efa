package dev.saggar.pipeline.content;

/** A rectangle of pixels or cells. */
public record Rect(int x, int y, int width, int height) {
  /** Whether either side is 0 or less. */
  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }
}
