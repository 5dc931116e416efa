package dev.saggar.testing;

import java.util.Random;
import java.util.function.IntBinaryOperator;

/** Seeded pictures of the kinds that compress in different ways. */
public enum Art {
  /** Hard edges in a few colours, with clear parts. */
  PIXELS,
  /** Hundreds of colours that recur. */
  PATCHES,
  /** A gradient with a little grain. */
  PHOTO,
  /** The same, with a soft edge. */
  GLOW;

  /** The straight 0xAARRGGBB at each x and y. */
  public IntBinaryOperator paint(long seed) {
    int[] colours = new Random(seed).ints(700).toArray();
    return (x, y) -> {
      int noise = (int) (((x * 7919L + y * 104_729L + seed) * 0x9E3779B97F4A7C15L) >>> 40);
      int tile = (int) (((x / 2 * 7919L + y / 2 * 104_729L) * 0x9E3779B97F4A7C15L) >>> 40);
      int smooth =
          ((colours[0] & 0x3f3f3f) + (x / 2 & 63) * 0x020001 + (y / 2 & 63) * 0x000201)
              + (noise & 3) * 0x010101;
      return switch (this) {
        case PIXELS -> tile % 7 == 0 ? 0 : 0xff000000 | colours[tile % 6];
        case PATCHES -> 0xff000000 | colours[tile % colours.length];
        case PHOTO -> 0xff000000 | smooth;
        case GLOW -> Math.min(255, 9 + 11 * Math.min(x, y)) << 24 | smooth;
      };
    };
  }
}
