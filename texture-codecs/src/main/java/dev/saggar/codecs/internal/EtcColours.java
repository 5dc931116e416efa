package dev.saggar.codecs.internal;

/**
 * The distinct visible colours of an ETC2 block or of half of one, and how well palettes match
 * them. Errors are squared, and are those of the colour as drawn: clamped to its decoded alpha.
 */
final class EtcColours {
  /** For each number of texels, what turns their sum into a fraction of 2 to the 20th. */
  private static final int[] SCALES = new int[17];

  static {
    for (int i = 1; i < SCALES.length; i++) {
      SCALES[i] = ((1 << 20) + 255 * i / 2) / (255 * i);
    }
  }

  int count;

  /** Which texels have each colour, as bits, and how many. */
  final int[] places = new int[16];

  final int[] weights = new int[16];

  /** What to aim for: the colour, but raised in any channel that the clamp would bring back. */
  final long[] aims = new long[16];

  /** The brightness of each aim. */
  final int[] lights = new int[16];

  /** The sum of all texels' aims, and their number. */
  long sum;

  int weight;

  /** After {@link #gather}: the same for the texels that took each of a palette's colours. */
  final long[] codeSums = new long[4];

  final int[] codeWeights = new int[4];

  /** The palette entry that each colour took in the last complete {@link #error}, in two bits. */
  int codes;

  /** Each colour with its decoded alpha. */
  private final int[] pixels = new int[16];

  private final long[] colours = new long[16];
  private final long[] reversed = new long[16];
  private final int[] norms = new int[16];
  private int clearPlaces;

  /** The colour of so many bits that is nearest to the mean of some texels, less an offset. */
  static long mean(long sum, int offsetSum, int weight, int bits) {
    int max = (1 << bits) - 1;
    int scale = SCALES[weight] * max;
    return Lanes.of(
        level((Lanes.red(sum) - offsetSum) * scale, max),
        level((Lanes.green(sum) - offsetSum) * scale, max),
        level((Lanes.blue(sum) - offsetSum) * scale, max));
  }

  private static int level(int scaled, int max) {
    return Math.max(0, Math.min(max, (scaled + (1 << 19)) >> 20));
  }

  void load(int[] texels, int[] alphas) {
    int found = 0;
    clearPlaces = 0;
    for (int i = 0; i < 16; i++) {
      if (alphas[i] == 0) {
        clearPlaces |= 1 << i;
        continue;
      }
      int pixel = Rgba.withAlpha(texels[i], alphas[i]);
      int at = found - 1;
      while (at >= 0 && pixels[at] != pixel) {
        at--;
      }
      if (at < 0) {
        pixels[found] = pixel;
        places[found++] = 1 << i;
      } else {
        places[at] |= 1 << i;
      }
    }
    count = found;
    describe(texels);
  }

  private void describe(int[] texels) {
    long brightest = 0;
    for (int i = 0; i < count; i++) {
      long colour = Lanes.ofPixel(pixels[i]);
      colours[i] = colour;
      reversed[i] = Lanes.reversed(colour);
      norms[i] = Lanes.dot(colour, reversed[i]);
      brightest = Lanes.max(brightest, colour);
    }
    sum = 0;
    weight = 0;
    for (int i = 0; i < count; i++) {
      int alpha = texels[Integer.numberOfTrailingZeros(places[i])] >>> 24;
      long aim = colours[i];
      if (pixels[i] >>> 24 != 255) {
        aim = Lanes.max(aim, brightest & Lanes.reaching(aim, alpha - (alpha >> 4)));
      }
      aims[i] = aim;
      lights[i] = Lanes.brightness(aim);
      weights[i] = Integer.bitCount(places[i]);
      sum += aim * weights[i];
      weight += weights[i];
    }
  }

  /** Takes the texels of a block that are among some places. */
  void select(EtcColours block, int area) {
    int found = 0;
    sum = 0;
    weight = 0;
    clearPlaces = block.clearPlaces & area;
    for (int i = 0; i < block.count; i++) {
      int within = block.places[i] & area;
      if (within != 0) {
        int texels = Integer.bitCount(within);
        places[found] = within;
        weights[found] = texels;
        aims[found] = block.aims[i];
        lights[found] = block.lights[i];
        pixels[found] = block.pixels[i];
        colours[found] = block.colours[i];
        reversed[found] = block.reversed[i];
        norms[found++] = block.norms[i];
        sum += block.aims[i] * texels;
        weight += texels;
      }
    }
    count = found;
  }

  /** The error of drawing one of the colours as another. */
  int error(int index, long decoded) {
    return Lanes.distance(Lanes.atMost(decoded, pixels[index] >>> 24), colours[index]);
  }

  /** The error when each texel takes the best of four colours. It gives up at {@code limit}. */
  int error(long first, long second, long third, long fourth, int limit) {
    // Each cost is the error less the texel's norm, times four, plus the code.
    int norm0 = Lanes.dot(first, Lanes.reversed(first)) << 2;
    int norm1 = Lanes.dot(second, Lanes.reversed(second)) << 2 | 1;
    int norm2 = Lanes.dot(third, Lanes.reversed(third)) << 2 | 2;
    int norm3 = Lanes.dot(fourth, Lanes.reversed(fourth)) << 2 | 3;
    int total = 0;
    int chosen = 0;
    for (int i = 0; i < count && total < limit; i++) {
      int cost;
      if (pixels[i] >>> 24 == 255) {
        long texel = reversed[i];
        cost = Math.min(norm0 - 8 * Lanes.dot(first, texel), norm1 - 8 * Lanes.dot(second, texel));
        cost = Math.min(cost, norm2 - 8 * Lanes.dot(third, texel));
        cost = Math.min(cost, norm3 - 8 * Lanes.dot(fourth, texel)) + 4 * norms[i];
      } else {
        cost = translucentCost(i, first, second, third, fourth);
      }
      total += (cost >> 2) * weights[i];
      chosen |= (cost & 3) << (2 * i);
    }
    codes = chosen;
    return total;
  }

  private int translucentCost(int index, long first, long second, long third, long fourth) {
    int cost = Math.min(error(index, first) << 2, error(index, second) << 2 | 1);
    return Math.min(cost, Math.min(error(index, third) << 2 | 2, error(index, fourth) << 2 | 3));
  }

  /** Sums the aims by the {@link #codes} that they took. */
  void gather(int chosen) {
    for (int code = 0; code < 4; code++) {
      codeSums[code] = 0;
      codeWeights[code] = 0;
    }
    for (int i = 0; i < count; i++) {
      int code = (chosen >> (2 * i)) & 3;
      codeSums[code] += aims[i] * weights[i];
      codeWeights[code] += weights[i];
    }
  }

  /**
   * The lower half of a block's bits, for some {@link #codes}.
   *
   * @param darkest the code for clear texels, whose colour filtering mixes into their neighbours'
   */
  long indexBits(int chosen, int darkest) {
    long bits = spread(clearPlaces, darkest);
    for (int i = 0; i < count; i++) {
      bits |= spread(places[i], (chosen >> (2 * i)) & 3);
    }
    return bits;
  }

  private static long spread(long places, int code) {
    return places * ((code & 1) | (code & 2) << 15);
  }
}
