package dev.saggar.build.internal.region;

/**
 * What the rules ask for a picture's regions.
 *
 * @param standalone untrimmed, and each on a page of its own
 * @param longestSide of a region that still fits a page with its borders
 */
public record Cutting(boolean trim, boolean standalone, int longestSide) {
  @Override
  public String toString() {
    return (standalone ? "s" : trim ? "t" : "u") + longestSide;
  }
}
