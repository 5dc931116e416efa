package dev.saggar.pipeline.export;

import dev.saggar.pipeline.content.Rect;

/**
 * A picture that an exporter lays out itself, such as a tileset. Saggar implements it. Lengths are
 * pixels.
 */
public interface Canvas {
  /**
   * Draws a region's trimmed pixels upright, over what is there, and only within {@code clip}.
   *
   * @param region an id in the pack's regions; one with no visible pixel draws nothing
   */
  void draw(int region, int x, int y, Rect clip);

  /**
   * Repeats the edge of a rectangle outwards, so that filtering at that edge meets no other colour.
   */
  void extrude(Rect area, int pixels);
}
