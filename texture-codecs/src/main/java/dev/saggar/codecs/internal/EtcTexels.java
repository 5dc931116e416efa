package dev.saggar.codecs.internal;

/**
 * The texels of an ETC2 block, numbered down its columns, and how well palettes match them. Errors
 * are squared, and are those of the colour as drawn: clamped to its decoded alpha.
 */
final class EtcTexels {
  /** A bit for each texel whose decoded alpha is above zero. */
  int visible;

  /** Whether any texel is less than opaque. */
  boolean translucent;

  /**
   * What to aim for: the colour, but raised in any channel that the clamp would bring back. It is
   * zero where nothing shows.
   */
  final long[] aims = new long[16];

  /** The brightness of each aim. */
  final int[] lights = new int[16];

  /** The sum of the aims' squares. */
  int squares;

  /** The error of the texels that are not visible, which no colour changes. */
  int hidden;

  /** The lower half of a block's bits, for the texels of the last {@link #error}. */
  int codes;

  final long[] colours = new long[16];
  final int[] alphas = new int[16];

  private final long[] reversed = new long[16];
  private final int[] norms = new int[16];

  void load(int[] texels, int[] decodedAlphas) {
    int lowest = 255;
    int sum = 0;
    for (int i = 0; i < 16; i++) {
      int texel = texels[i];
      long colour = Lanes.ofPixel(texel);
      long backwards = Lanes.reversed(colour);
      int norm = Lanes.dot(colour, backwards);
      int alpha = decodedAlphas[i];
      colours[i] = colour;
      aims[i] = colour;
      reversed[i] = backwards;
      norms[i] = norm;
      lights[i] = Lanes.brightness(colour);
      alphas[i] = alpha;
      lowest &= alpha;
      sum += norm;
    }
    squares = sum;
    visible = 0xFFFF;
    hidden = 0;
    translucent = lowest != 255;
    if (translucent) {
      aimThroughAlpha(texels);
    }
  }

  private void aimThroughAlpha(int[] texels) {
    long brightest = 0;
    for (int i = 0; i < 16; i++) {
      brightest = Lanes.max(brightest, colours[i]);
    }
    for (int i = 0; i < 16; i++) {
      if (alphas[i] == 0) {
        visible &= ~(1 << i);
        hidden += norms[i];
        squares -= norms[i];
        aims[i] = 0;
        lights[i] = 0;
      } else if (alphas[i] != 255) {
        int alpha = texels[i] >>> 24;
        long aim = Lanes.max(aims[i], brightest & Lanes.reaching(aims[i], alpha));
        aims[i] = aim;
        lights[i] = Lanes.brightness(aim);
        squares += Lanes.dot(aim, Lanes.reversed(aim)) - norms[i];
      }
    }
  }

  /** The error of drawing a texel in a colour. */
  int error(int texel, long decoded) {
    return Lanes.distance(Lanes.atMost(decoded, alphas[texel]), colours[texel]);
  }

  /** The error when each texel of a group takes the best of four colours, the darkest last. */
  int error(EtcGroup group, long[] palette) {
    long first = palette[0];
    long second = palette[1];
    long third = palette[2];
    long fourth = palette[3];
    // Each cost is the error less the texel's norm, times four, plus the code.
    int norm0 = Lanes.dot(first, Lanes.reversed(first)) << 2;
    int norm1 = Lanes.dot(second, Lanes.reversed(second)) << 2 | 1;
    int norm2 = Lanes.dot(third, Lanes.reversed(third)) << 2 | 2;
    int norm3 = Lanes.dot(fourth, Lanes.reversed(fourth)) << 2 | 3;
    long top = Lanes.max(Lanes.max(first, second), third);
    int highest = Math.max(Math.max(Lanes.red(top), Lanes.green(top)), Lanes.blue(top));
    int[] members = group.members;
    int total = 0;
    int chosen = 0;
    for (int k = 0, count = group.count; k < count; k++) {
      int i = members[k];
      int cost;
      if (alphas[i] >= highest) {
        long texel = reversed[i];
        cost = Math.min(norm0 - 8 * Lanes.dot(first, texel), norm1 - 8 * Lanes.dot(second, texel));
        cost = Math.min(cost, norm2 - 8 * Lanes.dot(third, texel));
        cost = Math.min(cost, norm3 - 8 * Lanes.dot(fourth, texel)) + 4 * norms[i];
      } else {
        cost = clampedCost(i, first, second, third, fourth);
      }
      total += cost >> 2;
      chosen |= ((cost & 1) | (cost & 2) << 15) << i;
    }
    codes = chosen;
    return total;
  }

  private int clampedCost(int texel, long first, long second, long third, long fourth) {
    int cost = Math.min(error(texel, first) << 2, error(texel, second) << 2 | 1);
    return Math.min(cost, Math.min(error(texel, third) << 2 | 2, error(texel, fourth) << 2 | 3));
  }

  /**
   * The lower half of a block's bits.
   *
   * @param darkest the code for clear texels, whose colour filtering mixes into their neighbours'
   */
  long withClearCodes(int visibleCodes, int darkest) {
    int clear = (~visible & 0xFFFF) * ((darkest & 1) | (darkest & 2) << 15);
    return Integer.toUnsignedLong(visibleCodes | clear);
  }
}
