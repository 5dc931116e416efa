package dev.saggar.pipeline.content;

import org.jspecify.annotations.Nullable;

/**
 * A loose picture, or a frame.
 *
 * @param pivot fractions of the full size, from the top left
 */
public record SpriteContent(Region region, Point pivot, @Nullable NinePatch ninePatch) {
  /** A sprite with its pivot in the middle. */
  public SpriteContent(Region region) {
    this(region, new Point(0.5f, 0.5f), null);
  }

  /** Distances from each edge, in pixels. */
  public record Insets(int left, int top, int right, int bottom) {}

  /**
   * How a sprite stretches.
   *
   * @param border what does not stretch
   * @param padding how far content keeps from the edges
   */
  public record NinePatch(Insets border, Insets padding) {}
}
