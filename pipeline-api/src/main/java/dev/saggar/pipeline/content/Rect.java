package dev.saggar.pipeline.content;

/** A rectangle of pixels or cells. */
public record Rect(int x, int y, int width, int height) {
  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }
}
