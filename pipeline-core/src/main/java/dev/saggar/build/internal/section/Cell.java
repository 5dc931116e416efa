package dev.saggar.build.internal.section;

/**
 * A rectangle of a page, in elements: pixels, or blocks.
 *
 * @param start its first element's place in the page
 * @param stride from one row to the next
 * @param rank a hash of its content, which chooses where chunks end
 */
public record Cell(int start, int stride, int width, int height, long rank) {
  /** Some of its rows. */
  Cell rows(int top, int count) {
    return new Cell(start + top * stride, stride, width, count, rank);
  }

  int area() {
    return width * height;
  }
}
