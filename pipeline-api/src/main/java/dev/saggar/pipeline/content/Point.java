package dev.saggar.pipeline.content;

/** A position, with y down. */
public record Point(float x, float y) {
  /** The origin. */
  public static final Point ZERO = new Point(0, 0);
}
